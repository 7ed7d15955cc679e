package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.spark.Encodable;
import dev.mochiquery.processor.type.Datasets;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the runtime's encoders for Spark. A record's is made once, in a static field. */
final class SparkEncoders {
    static final ClassName ENCODER = ClassName.get("org.apache.spark.sql", "Encoder");

    private static final ClassName ENCODINGS = ClassName.get("dev.mochiquery.spark", "Encodings");

    private final Unit unit;

    SparkEncoders(Unit unit) {
        this.unit = unit;
    }

    /** The boxed Java type that generated code holds such a value in. */
    JavaType placeFor(Type type) {
        return unit.representation().placeFor(type.with(Presence.OPTIONAL));
    }

    Code of(JavaType place) {
        Shape shape = place.shape();
        Code type = Code.of("$T.class", erased(place.name()));
        JavaType content = place.wrapped();
        if (content != null) {
            return Code.call(
                    ENCODINGS,
                    "optional",
                    type,
                    of(new JavaType(content.name().box(), content.type(), content.wrapped(), false)));
        } else if (shape instanceof Shape.ListOf list) {
            return Code.call(
                    ENCODINGS, "elements", type, of(unit.representation().elementOf(list)));
        } else if (shape instanceof Shape.MapOf map) {
            return Code.call(ENCODINGS, "map", of(map.key()), of(map.value()));
        } else if (shape == Shape.Basic.NONE) {
            return Code.call(ENCODINGS, "none");
        }
        return Encodable.isLeaf(place.type()) ? Code.call(ENCODINGS, "of", type) : record(place, type);
    }

    private Code record(JavaType place, Code type) {
        JavaClass record = place.type().javaClass();
        List<Shape.Field> fields = Encodable.fieldsOf(place.type());
        List<Code> arguments = new ArrayList<>(List.of(type));
        for (int i = 0; i < fields.size(); i++) {
            JavaType component = record != null
                    ? record.components().get(i).type()
                    : unit.representation().placeFor(fields.get(i).type());
            arguments.add(
                    Code.call(ENCODINGS, "field", Code.string(fields.get(i).name()), of(component)));
        }
        Code made = Code.call(ENCODINGS, "record", arguments.toArray(Code[]::new));
        // A static field cannot name a type variable.
        return place.name() instanceof ClassName name
                ? unit.constant(
                        ParameterizedTypeName.get(ENCODER, name),
                        name.simpleName().replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ") + " encoder",
                        made)
                : made;
    }

    private static TypeName erased(TypeName name) {
        return name instanceof ParameterizedTypeName generic ? generic.rawType() : name.withoutAnnotations();
    }

    /** The rows of the Datasets in a method's signature, and the records in its other types, that Spark can hold. */
    static List<JavaType> recordsOf(QueryMethod method) {
        List<JavaType> signature =
                Terms.concat(Terms.each(method.parameters(), QueryMethod.Parameter::type), List.of(method.result()));
        List<JavaType> records = new ArrayList<>();
        if (signature.stream().anyMatch(place -> Datasets.isDataset(place.type()))) {
            signature.forEach(place -> addRecords(place.wrapped() != null ? place.wrapped() : place, records));
        }
        return records;
    }

    private static void addRecords(JavaType place, List<JavaType> records) {
        if (place.shape() instanceof Shape.ListOf list && list.container() != null) {
            addRecords(list.container().element(), records);
        } else if (place.shape() instanceof Shape.Instance instance
                && instance.javaClass().isRecord()
                && place.wrapped() == null
                && place.name() instanceof ClassName
                && Encodable.obstacleIn(place.type()).isEmpty()) {
            records.add(place);
            instance.javaClass().components().forEach(component -> addRecords(component.type(), records));
        }
    }

    MethodSpec lookUpMethod(List<JavaType> records) {
        TypeVariableName variable = TypeVariableName.get("RECORD", Record.class);
        TypeName result = ParameterizedTypeName.get(ENCODER, variable);
        Block body = unit.newBlock();
        Local type = body.name(ParameterizedTypeName.get(ClassName.get(Class.class), variable), "type");
        Set<TypeName> written = new HashSet<>();
        for (JavaType record : records) {
            if (written.add(record.name())) {
                body.when(Condition.compare(type.code(), "==", Code.of("$T.class", record.name())))
                        .jump("return ($T) $L", result, of(record));
            }
        }
        body.jump(
                "throw new $T($L)",
                IllegalArgumentException.class,
                type.code()
                        .invoke("getName")
                        .binary(
                                "+",
                                Code.string(
                                        " is not a record that Spark can hold, in the signature of a query over a Dataset")));
        return MethodSpec.methodBuilder("encoder")
                .addJavadoc("Spark's encoder for a record in the signature of a query over a {@code Dataset}.\n")
                .addAnnotation(
                        ImplementationWriter.annotation(ClassName.get(SuppressWarnings.class), List.of("unchecked")))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addTypeVariable(variable)
                .returns(result)
                .addParameter(type.type(), type.name())
                .addCode(unit.finishWhole(body))
                .build();
    }
}
