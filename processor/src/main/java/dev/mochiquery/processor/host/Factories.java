package dev.mochiquery.processor.host;

import dev.mochiquery.processor.type.Factory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Finds the ways to make an object of one type from a record literal. */
final class Factories {
    private final JavaTypes javaTypes;
    private final MirrorClass product;
    private final DeclaredType type;
    private final TypeElement element;

    Factories(JavaTypes javaTypes, MirrorClass product) {
        this.javaTypes = javaTypes;
        this.product = product;
        type = (DeclaredType) product.mirror();
        element = (TypeElement) type.asElement();
    }

    List<Factory> all() {
        List<Factory> constructors = constructors();
        Builders builders = new Builders(javaTypes, product, type);
        List<Factory> all = new ArrayList<>(constructors);
        all.addAll(builders.builders());
        if (constructors.stream().anyMatch(constructor -> constructor.inputs().isEmpty())) {
            all.add(builders.bean());
        }
        return all;
    }

    private List<Factory> constructors() {
        boolean needsOuterInstance = element.getNestingKind() == NestingKind.MEMBER
                && !element.getModifiers().contains(Modifier.STATIC);
        if (element.getModifiers().contains(Modifier.ABSTRACT) || needsOuterInstance) {
            return List.of();
        }
        List<ExecutableElement> constructors = ElementFilter.constructorsIn(javaTypes.round.membersOf(element)).stream()
                .filter(javaTypes.access::allows)
                .filter(constructor -> javaTypes
                        .hierarchy
                        .checkedAmong(constructor.getThrownTypes())
                        .isEmpty())
                .sorted(Comparator.comparing(constructor -> !isCanonical(constructor)))
                .toList();
        return constructors.stream()
                .map(constructor -> of(constructor, constructors.size() > 1))
                .toList();
    }

    private boolean isCanonical(ExecutableElement constructor) {
        return isCanonical(javaTypes.types, element, constructor);
    }

    static boolean isCanonical(Types types, TypeElement element, ExecutableElement constructor) {
        List<? extends RecordComponentElement> components = element.getRecordComponents();
        List<? extends VariableElement> parameters = constructor.getParameters();
        boolean isCanonical = element.getKind() == ElementKind.RECORD && components.size() == parameters.size();
        for (int i = 0; isCanonical && i < parameters.size(); i++) {
            isCanonical = types.isSameType(
                    types.erasure(components.get(i).asType()),
                    types.erasure(parameters.get(i).asType()));
        }
        return isCanonical;
    }

    private Factory of(ExecutableElement constructor, boolean overloaded) {
        javaTypes.lints.noteIfDeprecated(constructor);
        List<Factory.Input> inputs = new ArrayList<>();
        if (isCanonical(constructor)) {
            // The components have the names even in a jar that kept no parameter names, and the annotations too.
            product.components().forEach(part -> inputs.add(Factory.Input.parameter(part.name(), part.type())));
            return new Factory(product, inputs, null, overloaded);
        }
        ExecutableType signature = (ExecutableType) javaTypes.types.asMemberOf(type, constructor);
        Optional<List<String>> names = ParameterNames.of(javaTypes.round, constructor);
        for (TypeMirror filledIn : signature.getParameterTypes()) {
            String name = names.map(known -> known.get(inputs.size())).orElse("arg" + inputs.size());
            inputs.add(
                    Factory.Input.parameter(name, javaTypes.parameter(filledIn, constructor, inputs.size(), product)));
        }
        return new Factory(product, inputs, null, overloaded);
    }
}
