package dev.mochiquery.processor.host;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** The warnings that the user's own declarations could cause in the code that is generated for them. */
public final class Lints {
    private static final Pattern NOT_A_NAME = Pattern.compile("\\P{javaJavaIdentifierPart}+");

    private final Elements elements;
    private final boolean isInNamedModule;

    /** For each name of something deprecated that has been looked at, its lints. */
    private final Map<String, Set<String>> deprecated = new HashMap<>();

    private boolean hasRawTypes;

    Lints(Elements elements, PackageElement home) {
        this.elements = elements;
        ModuleElement module = elements.getModuleOf(home);
        isInNamedModule = module != null && !module.isUnnamed();
    }

    /** The names to suppress in that code. */
    public Set<String> in(Supplier<String> code) {
        Set<String> lints = new TreeSet<>(hasRawTypes ? Set.of("rawtypes", "unchecked") : Set.of());
        if (isInNamedModule) {
            // Generated types are public, whatever they mention: a package's own types, or a library that is not passed
            // on.
            lints.add("exports");
        }
        if (!deprecated.isEmpty()) {
            NOT_A_NAME.splitAsStream(code.get()).forEach(name -> lints.addAll(deprecated.getOrDefault(name, Set.of())));
        }
        return lints;
    }

    void noteIfRaw(TypeMirror type) {
        Mirrors.partsOf(type).forEach(this::noteIfRaw);
        hasRawTypes |= type instanceof DeclaredType declared
                && declared.getTypeArguments().isEmpty()
                && !((TypeElement) declared.asElement()).getTypeParameters().isEmpty();
    }

    void noteIfDeprecated(Element element) {
        if (elements.isDeprecated(element)) {
            boolean isForRemoval = Annotations.find(element, Deprecated.class.getName())
                    .flatMap(annotation -> Annotations.value(annotation, "forRemoval"))
                    .filter(Boolean.TRUE::equals)
                    .isPresent();
            Element named = element.getKind() == ElementKind.CONSTRUCTOR ? Round.parentOf(element) : element;
            deprecated
                    .computeIfAbsent(named.getSimpleName().toString(), unused -> new TreeSet<>())
                    .add(isForRemoval ? "removal" : "deprecation");
        }
        if (element.getEnclosingElement() instanceof TypeElement outer) {
            noteIfDeprecated(outer);
        }
    }
}
