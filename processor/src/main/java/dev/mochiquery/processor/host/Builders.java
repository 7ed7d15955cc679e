package dev.mochiquery.processor.host;

import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Finds the ways to make an object through setters: a builder's, or a bean's own. */
final class Builders {
    private static final List<String> STARTS = List.of("builder", "newBuilder");
    private static final Pattern PREFIXED = Pattern.compile("(?:set|with|addAll|putAll)(\\p{Lu}.*)");

    private final JavaTypes javaTypes;
    private final JavaClass product;
    private final DeclaredType type;
    private final boolean isProtobuf;

    Builders(JavaTypes javaTypes, JavaClass product, DeclaredType type) {
        this.javaTypes = javaTypes;
        this.product = product;
        this.type = type;
        isProtobuf = Properties.isProtobuf(javaTypes.hierarchy.supertypesOf(type));
    }

    List<Factory> builders() {
        List<Factory> builders = new ArrayList<>();
        for (ExecutableElement start : ElementFilter.methodsIn(javaTypes.round.membersOf(type.asElement()))) {
            if (STARTS.contains(start.getSimpleName().toString())
                    && start.getModifiers().contains(Modifier.STATIC)
                    && start.getParameters().isEmpty()
                    && javaTypes.access.allows(start)
                    && builderType(start) instanceof DeclaredType builder
                    && builds(builder)) {
                javaTypes.lints.noteIfDeprecated(start);
                Factory.Setters setters = new Factory.Setters(
                        javaTypes.names.of(builder), start.getSimpleName().toString());
                builders.add(new Factory(product, inputs(builder, false), setters, true));
            }
        }
        return builders;
    }

    Factory bean() {
        return new Factory(product, inputs(type, true), new Factory.Setters(product.name(), null), true);
    }

    /** A generic class's {@code <T> Builder<T> builder()} has type variables of its own, which stand for the class's. */
    private TypeMirror builderType(ExecutableElement start) {
        Map<Element, TypeMirror> arguments = Mirrors.bind(start.getTypeParameters(), type.getTypeArguments());
        return Mirrors.substitute(javaTypes.types, start.getReturnType(), arguments);
    }

    private boolean builds(DeclaredType builder) {
        return javaTypes.access.allows(builder.asElement())
                && javaTypes.hierarchy.methodsOf(builder).stream()
                        .anyMatch(method -> method.getSimpleName().contentEquals("build")
                                && method.getParameters().isEmpty()
                                && isUsable(method));
    }

    private boolean isUsable(ExecutableElement method) {
        return javaTypes.access.allows(method)
                && !method.getModifiers().contains(Modifier.STATIC)
                && method.getTypeParameters().isEmpty()
                && javaTypes.hierarchy.checkedAmong(method.getThrownTypes()).isEmpty();
    }

    private List<Factory.Input> inputs(DeclaredType owner, boolean isBean) {
        Map<String, List<Factory.Input>> byName = new LinkedHashMap<>();
        Set<String> state = stateNames();
        for (ExecutableElement method : javaTypes.hierarchy.methodsOf(owner)) {
            if (method.getParameters().size() == 1 && isUsable(method)) {
                boolean isChained = (!isBean || isFluentSetter(owner, method)) && isChained(owner, method);
                input(owner, method, isChained, state)
                        .ifPresent(input -> byName.computeIfAbsent(input.name(), unused -> new ArrayList<>())
                                .add(input));
            }
        }
        boolean knowsNoState = byName.keySet().stream().noneMatch(state::contains);
        List<Factory.Input> inputs = new ArrayList<>();
        // A protobuf message has a default for everything, and the fields of a oneof exclude each other.
        byName.forEach((name, overloads) ->
                inputs.add(merged(overloads, !isProtobuf && (knowsNoState || state.contains(name)))));
        return List.copyOf(inputs);
    }

    /** A builder that can be extended, as in {@code Builder<B extends Builder<B>>}, returns a variable for itself. */
    private boolean isChained(DeclaredType builder, ExecutableElement method) {
        Types types = javaTypes.types;
        TypeMirror declared = javaTypes
                .hierarchy
                .signatureOf((DeclaredType) builder.asElement().asType(), method)
                .getReturnType();
        return types.isSameType(javaTypes.hierarchy.signatureOf(builder, method).getReturnType(), builder)
                || (declared.getKind() == TypeKind.TYPEVAR
                        && types.isSameType(types.erasure(declared), types.erasure(builder)));
    }

    /** Empty unless the method is a setter. */
    private Optional<Factory.Input> input(
            DeclaredType owner, ExecutableElement method, boolean isChained, Set<String> state) {
        String javaName = method.getSimpleName().toString();
        Matcher prefixed = PREFIXED.matcher(javaName);
        if (!isChained && !(prefixed.matches() && javaName.startsWith("set")) && !isFluentSetter(owner, method)) {
            return Optional.empty();
        }
        boolean hasPrefix = prefixed.matches() && !state.contains(javaName);
        String property = hasPrefix ? prefixed.group(1) : javaName;
        String name = hasPrefix ? Names.decapitalised(property) : property;
        JavaType place = javaTypes.parameter(
                javaTypes
                        .hierarchy
                        .signatureOf(owner, method)
                        .getParameterTypes()
                        .get(0),
                method,
                0,
                javaTypes.classOf(owner));
        boolean skipsNone = isProtobuf || (place.wrapped() == null && isOptional(name));
        return Optional.of(new Factory.Input(
                name,
                skipsNone ? place.allowingNone() : place,
                false,
                new Factory.Setter(javaName, property, isChained, skipsNone),
                List.of()));
    }

    /** A bean's {@code name(value)}. It takes what the field of that name holds. */
    private boolean isFluentSetter(DeclaredType owner, ExecutableElement method) {
        Types types = javaTypes.types;
        return types.isSameType(owner, type)
                && javaTypes.hierarchy.fieldsOf(owner).stream()
                        .anyMatch(field -> field.getSimpleName().equals(method.getSimpleName())
                                && !field.getModifiers().contains(Modifier.FINAL)
                                && !field.getModifiers().contains(Modifier.STATIC)
                                && types.isSameType(
                                        field.asType(),
                                        method.getParameters().get(0).asType()));
    }

    private boolean isOptional(String property) {
        return product.member(property)
                .filter(member -> member.type().wrapped() != null)
                .isPresent();
    }

    /** The setter of the property's own type stands for them all, or else the first does. */
    private Factory.Input merged(List<Factory.Input> setters, boolean isRequired) {
        Factory.Input main = setters.stream()
                .filter(setter -> setter.hasTypeOfProperty(product))
                .findFirst()
                .orElse(setters.get(0));
        List<Factory.Input> others = new ArrayList<>(setters);
        others.remove(main);
        return new Factory.Input(main.name(), main.type(), isRequired, main.setter(), others);
    }

    /** The product's fields and properties. A setter for none of them is a convenience, such as one that adds an element. */
    private Set<String> stateNames() {
        Set<String> names = new HashSet<>(product.memberNames());
        names.addAll(javaTypes.hierarchy.fieldNamesIn(type));
        return names;
    }
}
