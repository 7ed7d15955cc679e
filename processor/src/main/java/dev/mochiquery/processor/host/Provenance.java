package dev.mochiquery.processor.host;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.syntax.DottedNames;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * Tells the build what a generated type comes from. Gradle allows one originating element, and learns the rest from class
 * files. The interface's shows nothing of what its strings name, so the generated type has to.
 */
public final class Provenance {
    private static final ClassName GENERATED = ClassName.bestGuess(Annotations.GENERATED);

    private final TypeElement element;
    private final Set<ClassName> dependencies = new TreeSet<>();

    private Provenance(TypeElement element) {
        this.element = element;
    }

    /** It is the implemented interface, even for a query that it inherits. */
    public static Provenance ofImplementation(QueryInterface source) {
        Provenance origin = new Provenance(source.element());
        source.methods().stream()
                .findFirst()
                .ifPresent(any -> origin.addConstantHolders(source.element(), any.world()));
        for (QueryMethod method : source.methods()) {
            origin.add(method);
        }
        return origin;
    }

    /**
     * A row depends on what the queries beside its own name too. Otherwise Gradle would have their interface processed
     * again with the old row still there, and javac would warn when it was written over.
     */
    public static Provenance ofRow(QueryMethod method) {
        Provenance origin = new Provenance(Round.ownerOf(method.element()));
        for (Element sibling : origin.element.getEnclosedElements()) {
            Annotations.find(sibling, Annotations.QUERY)
                    .flatMap(query -> Annotations.value(query, "value"))
                    .ifPresent(text -> origin.addClassesIn(new QueryText(text.toString()), method.world()));
        }
        origin.addConstantHolders(origin.element, method.world());
        origin.add(method);
        return origin;
    }

    public static Provenance ofTable(TypeElement record) {
        return new Provenance(record);
    }

    private void addConstantHolders(TypeElement owner, JavaWorld world) {
        for (String holder : world.gradleNotes().constantHolders(owner)) {
            Optional<JavaClass> accessible = world.findType(holder);
            if (accessible.isPresent()) {
                addClass(accessible.get(), world);
            } else if (!owner.equals(element) && hasQueries(owner)) {
                // That one can name it, and passes the dependency on.
                dependencies.add(InterfaceReader.implementationOf(owner));
            }
        }
        for (TypeMirror parent : owner.getInterfaces()) {
            addConstantHolders((TypeElement) ((DeclaredType) parent).asElement(), world);
        }
    }

    private static boolean hasQueries(TypeElement owner) {
        return owner.getEnclosedElements().stream()
                .anyMatch(member -> Annotations.find(member, Annotations.QUERY).isPresent());
    }

    private void add(QueryMethod method) {
        if (method.text() != null) {
            addClassesIn(method.text(), method.world());
        }
        method.rules().forEach(rules -> addClassesIn(rules.text(), method.world()));
    }

    private void addClassesIn(QueryText text, JavaWorld world) {
        for (String written : DottedNames.in(text)) {
            world.findType(written).ifPresent(found -> addClass(found, world));
        }
    }

    private void addClass(JavaClass found, JavaWorld world) {
        TypeName type = JavaType.raw(found.name());
        if (type instanceof ClassName name
                && !found.isInJdk()
                && !name.topLevelClassName().equals(ClassName.get(element).topLevelClassName())) {
            dependencies.add(name);
            // Looking at it is how the lints learn that it is deprecated.
            world.typeOf(found);
        }
    }

    public TypeSpec.Builder mark(TypeSpec.Builder generated) {
        AnnotationSpec.Builder mark = AnnotationSpec.builder(GENERATED);
        dependencies.forEach(name -> mark.addMember("dependsOn", "$T.class", name));
        return generated.addOriginatingElement(element).addAnnotation(mark.build());
    }
}
