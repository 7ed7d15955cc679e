package dev.mochiquery.processor.host;

import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** What code that is generated in one package may use. */
final class Access {
    private final Elements elements;
    private final PackageElement home;

    Access(Elements elements, PackageElement home) {
        this.elements = elements;
        this.home = home;
    }

    /** Whether it may use a member, or name a type. */
    boolean allows(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        boolean itself = modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE)
                        && Round.packageOf(element).getQualifiedName().contentEquals(home.getQualifiedName()));
        if (!itself || !(element instanceof TypeElement)) {
            return itself;
        }
        return element.getEnclosingElement() instanceof TypeElement outer
                ? allows(outer)
                : isExported(Round.packageOf(element));
    }

    private boolean isExported(PackageElement wanted) {
        ModuleElement owner = elements.getModuleOf(wanted);
        ModuleElement reader = elements.getModuleOf(home);
        if (owner == null || owner.isUnnamed() || owner.equals(reader) || elements.isAutomaticModule(owner)) {
            return true;
        }
        return ElementFilter.exportsIn(owner.getDirectives()).stream()
                .filter(export -> export.getPackage().getQualifiedName().contentEquals(wanted.getQualifiedName()))
                .anyMatch(export -> export.getTargetModules() == null
                        || export.getTargetModules().contains(reader));
    }

    /** The first class in a type that it may not name, if there is one. */
    Optional<TypeElement> hiddenPartOf(TypeMirror type) {
        if (type instanceof DeclaredType declared
                && declared.getKind() == TypeKind.DECLARED
                && !allows(declared.asElement())) {
            return Optional.of((TypeElement) declared.asElement());
        }
        return Mirrors.partsOf(type)
                .flatMap(part -> hiddenPartOf(part).stream())
                .findFirst();
    }
}
