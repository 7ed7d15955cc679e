package dev.mochiquery.processor.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.diagnostic.ResultProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.GeneratedRecord;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the record that {@code @MochiRow} generates, from the value that is to fill it. */
final class RowDesigner {
    /** What a constructor has for its parameters. */
    private static final int MAX_SLOTS = 254;

    private final Checker checker;

    /** The simple names of the classes that components have, which a nested record of the same name would hide. */
    private final Set<String> namedClasses = new HashSet<>();

    RowDesigner(Checker checker) {
        this.checker = checker;
    }

    GeneratedRecord design(ClassName name, @Nullable Term row, boolean hasErrors, Span span) {
        // Even after an error the row gets its fields, so that the queries that read it have no errors of their own.
        if (row != null && row.type().shape() instanceof Shape.Fields record) {
            // The first draft only shows which classes the record names.
            checker.attempt(() -> {
                record(name, record, row, span);
                return row;
            });
            return record(name, record, row, span);
        }
        if (!hasErrors) {
            checker.fail(ResultProblems.badRow(
                    span, name.simpleName(), "the query does not select a record literal, {name: value, ...}, for it"));
        }
        return new GeneratedRecord(name, List.of(), List.of());
    }

    /** {@code value} is null where only the type is known. */
    private GeneratedRecord record(ClassName name, Shape.Fields shape, @Nullable Term value, Span span) {
        List<GeneratedRecord.Component> components = new ArrayList<>();
        List<GeneratedRecord> nested = new ArrayList<>();
        Set<String> taken = new HashSet<>(Representation.OBJECT_METHODS);
        for (Shape.Field field : shape.fields()) {
            String component = Names.toJava(field.name());
            Term part = value instanceof Term.RecordOf literal ? literal.get(field.name()) : null;
            TypeName type = typeOf(field.type(), part, nestedName(name, component), nested, span);
            namesIn(type).forEach(each -> {
                if (each instanceof ClassName named
                        && !named.topLevelClassName().equals(name.topLevelClassName())) {
                    namedClasses.add(named.topLevelClassName().simpleName());
                }
            });
            boolean usesTypeVariable = namesIn(type).anyMatch(TypeVariableName.class::isInstance);
            if (!taken.add(component) || usesTypeVariable) {
                String reason = usesTypeVariable
                        ? "the type of '" + component + "' has a type variable"
                        : "a record cannot have the component '" + component + "' here";
                checker.fail(ResultProblems.badRow(span, name.simpleName(), reason));
            } else {
                components.add(new GeneratedRecord.Component(
                        component, type, field.type().isOptional() && !isOptionalClass(part)));
            }
        }
        if (Representation.slotsOf(Terms.each(components, GeneratedRecord.Component::type)) > MAX_SLOTS) {
            checker.fail(ResultProblems.rowTooWide(span, name.simpleName(), components.size()));
            return new GeneratedRecord(name, List.of(), List.of());
        }
        return new GeneratedRecord(name, components, nested);
    }

    private static boolean isOptionalClass(@Nullable Term value) {
        JavaType declared = value == null ? null : Terms.declaredType(value);
        return declared != null && declared.wrapped() != null;
    }

    /** A nested class cannot have the name of one around it. */
    private ClassName nestedName(ClassName outer, String component) {
        String name = Names.capitalised(component);
        while (outer.simpleNames().contains(name) || namedClasses.contains(name)) {
            name += "Value";
        }
        return outer.nestedClass(name);
    }

    private TypeName typeOf(
            Type type, @Nullable Term value, ClassName nestedName, List<GeneratedRecord> nested, Span span) {
        if (type.isError()) {
            return ClassName.OBJECT;
        }
        JavaType declared = value == null ? null : Terms.declaredType(value);
        if (declared != null && !type.isOneShot()) {
            return type.isOptional() ? declared.name().box() : declared.name();
        }
        if (type.shape() instanceof Shape.Fields record && record.role() != Shape.Role.GROUP) {
            nested.add(record(nestedName, record, value, span));
            return nestedName;
        }
        if (type.isList() || type.shape() instanceof Shape.Fields) {
            Type element = type.isList()
                    ? type.element()
                    : ((Shape.Fields) type.shape())
                            .field("items")
                            .orElseThrow()
                            .type()
                            .element();
            Term each = value instanceof Query.Collect query ? query.select() : null;
            return ParameterizedTypeName.get(
                    ClassName.get(List.class),
                    typeOf(element, each, nestedName, nested, span).box());
        }
        TypeName name = type.isInt()
                ? TypeName.LONG
                : type.isFloat()
                        ? TypeName.DOUBLE
                        : type.is(Shape.Basic.BOOL)
                                ? TypeName.BOOLEAN
                                : checker.world.classOf(type).name();
        return type.presence().compareTo(Presence.UNCHECKED) >= 0 ? name.box() : name;
    }

    /** The type and all those inside it, with a generic class by its plain name. */
    private static Stream<TypeName> namesIn(TypeName type) {
        return Stream.concat(
                Stream.of(JavaType.raw(type)), JavaType.partsOf(type).flatMap(RowDesigner::namesIn));
    }
}
