package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.DATA_TYPE;
import static dev.mochiquery.processor.code.RuntimeClass.FIELD;
import static dev.mochiquery.processor.code.RuntimeClass.KIND;
import static dev.mochiquery.processor.code.RuntimeClass.OPTIONS;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.ir.FileOption;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.FileKind;
import dev.mochiquery.processor.type.FileType;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes what the runtime is told about a file: the type of its rows, and the options. */
final class FileSchema {
    /** One method gives all of a class's constants their values, so larger lists of fields are made elsewhere. */
    private static final int MAX_INLINE_SIZE = 200;

    private final Unit unit;

    /** The name of the lambda's parameter for each enclosing record that holds itself. */
    private final Map<Shape, String> enclosing = new LinkedHashMap<>();

    private FileSchema(Unit unit) {
        this.unit = unit;
    }

    /** A constant of the generated class. */
    static Code of(FileType rows, Block block) {
        String words = nameOf(rows).replaceAll("(?<=[a-z])(?=[A-Z])", " ");
        return block.unit().constant(DATA_TYPE, "type of " + words, new FileSchema(block.unit()).unlessRequired(rows));
    }

    static Code options(Emitter emitter, List<FileOption> options, Row row, Block block) {
        Code code = Code.of("new $T()", OPTIONS);
        for (FileOption option : options) {
            List<Code> arguments = Terms.each(
                    option.arguments(),
                    argument -> argument.type().is(Shape.Basic.NONE)
                            ? Code.NULL
                            : emitter.repeatable(argument, row, block, "option")
                                    .scalar()
                                    .orNull(block));
            code = code.invoke(option.method(), arguments.toArray(Code[]::new));
        }
        return code;
    }

    private static String nameOf(FileType type) {
        JavaClass javaClass = type.type().javaClass();
        return javaClass == null ? "Row" : javaClass.toString().replaceAll("<.*", "");
    }

    private Code code(FileType type) {
        return type.isRequired() ? unlessRequired(type).invoke("required") : unlessRequired(type);
    }

    private Code unlessRequired(FileType type) {
        JavaClass javaClass = type.type().javaClass();
        TypeName java = javaClass == null ? TypeName.VOID : javaClass.name();
        return switch (type.kind()) {
            case ENUM -> Code.call(DATA_TYPE, "enumeration", Code.string(nameOf(type)), Code.call(java, "values"));
            case MESSAGE ->
                Code.call(
                        DATA_TYPE,
                        "messages",
                        Code.string(nameOf(type)),
                        Code.of("$T::parseFrom", java),
                        Code.of("($T message) -> message.toByteArray()", java));
            case LIST, MAP ->
                Code.call(
                        DATA_TYPE,
                        type.kind() == FileKind.LIST ? "list" : "map",
                        type.parts().stream().map(part -> code(part.type())).toArray(Code[]::new));
            case RECORD ->
                type.repeats()
                        ? Code.of(
                                "$L",
                                Objects.requireNonNull(enclosing.get(type.type().shape())))
                        : record(type);
            default ->
                Code.call(DATA_TYPE, "of", Code.of("$T.$L", KIND, type.kind().name()));
        };
    }

    private Code record(FileType type) {
        Shape shape = type.type().shape();
        String itself = "itself" + (enclosing.isEmpty() ? "" : enclosing.size() + 1);
        if (type.holds(shape)) {
            enclosing.put(shape, itself);
        }
        List<Code> fields = Terms.each(
                type.parts(), part -> Code.of("new $T($L, $L)", FIELD, Code.string(part.name()), code(part.type())));
        List<Code> arguments = new ArrayList<>(List.of(Code.string(nameOf(type))));
        arguments.addAll(
                fields.stream().mapToInt(Code::size).sum() > MAX_INLINE_SIZE ? List.of(arrayOf(fields)) : fields);
        Code record = Code.call(DATA_TYPE, "record", arguments.toArray(Code[]::new));
        return enclosing.remove(shape) == null
                ? record
                : Code.call(DATA_TYPE, "recursive", Code.string(nameOf(type)), Code.of("$L -> $L", itself, record));
    }

    /** Calls a method that fills the array by statements, which can be split among further methods. */
    private Code arrayOf(List<Code> fields) {
        TypeName type = ArrayTypeName.of(FIELD);
        List<Unit.Argument> records = enclosing.values().stream()
                .map(itself -> new Unit.Argument(DATA_TYPE, itself, Code.of("$L", itself)))
                .toList();
        Code call = unit.helper(List.of(fields, records), "fields", records, type, (body, unused) -> {
            Code array = body.declare(type, "fields", Places.newArray(FIELD, Code.of("$L", fields.size())));
            for (int i = 0; i < fields.size(); i++) {
                body.add("$L[$L] = $L", array, i, fields.get(i));
            }
            body.jump("return $L", array);
        });
        // The constant may be in another class than the query.
        return Code.of("$T.$L", unit.home(), call);
    }
}
