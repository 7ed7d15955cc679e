package dev.mochiquery.processor.host;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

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
                        TypeName.get(builder), start.getSimpleName().toString(), isProtobuf);
                builders.add(new Factory(product, inputs(builder, false), setters, true));
            }
        }
        return builders;
    }

    Factory bean() {
        return new Factory(product, inputs(type, true), new Factory.Setters(product.name(), null, false), true);
    }

    /** A generic class's {@code <T> Builder<T> builder()} has type variables of its own, which stand for the class's. */
    private TypeMirror builderType(ExecutableElement start) {
        Map<Element, TypeMirror> arguments = new HashMap<>();
        for (int i = 0;
                i
                        < Math.min(
                                start.getTypeParameters().size(),
                                type.getTypeArguments().size());
                i++) {
            arguments.put(
                    start.getTypeParameters().get(i), type.getTypeArguments().get(i));
        }
        return Generics.substitute(javaTypes.types, start.getReturnType(), arguments);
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
        Map<String, Factory.Input> inputs = new LinkedHashMap<>();
        Set<String> state = stateNames();
        for (ExecutableElement method : javaTypes.hierarchy.methodsOf(owner)) {
            if (method.getParameters().size() != 1 || !isUsable(method)) {
                continue;
            }
            String javaName = method.getSimpleName().toString();
            ExecutableType signature = (ExecutableType) javaTypes.types.asMemberOf(owner, method);
            boolean isChained = !isBean && javaTypes.types.isSameType(signature.getReturnType(), owner);
            Matcher prefixed = PREFIXED.matcher(javaName);
            if (isChained || (prefixed.matches() && javaName.startsWith("set"))) {
                String name = prefixed.matches() && !state.contains(javaName)
                        ? Names.decapitalised(prefixed.group(1))
                        : javaName;

                JavaType place =
                        javaTypes.parameter(signature.getParameterTypes().get(0), method, 0, javaTypes.classOf(owner));
                // A protobuf message has a default for everything, and the fields of a oneof exclude each other.
                boolean isRequired = !isProtobuf && (state.contains(name) || state.isEmpty());
                inputs.putIfAbsent(
                        name,
                        new Factory.Input(
                                name, javaName, isProtobuf ? place.allowingNone() : place, isRequired, isChained));
            }
        }
        if (!isProtobuf && inputs.values().stream().noneMatch(Factory.Input::isRequired)) {
            inputs.replaceAll(
                    (name, input) -> new Factory.Input(name, input.javaName(), input.type(), true, input.isChained()));
        }
        return List.copyOf(inputs.values());
    }

    /** The product's fields and properties. A setter for none of them is a convenience, such as one that adds an element. */
    private Set<String> stateNames() {
        Set<String> names = new HashSet<>(product.memberNames());
        for (DeclaredType supertype : javaTypes.hierarchy.supertypesOf(type)) {
            ElementFilter.fieldsIn(supertype.asElement().getEnclosedElements())
                    .forEach(field -> names.add(field.getSimpleName().toString()));
        }
        return names;
    }
}
