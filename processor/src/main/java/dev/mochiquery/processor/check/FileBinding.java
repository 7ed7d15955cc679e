package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Cell;
import dev.mochiquery.processor.ir.FileOption;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.NestedRecord;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.FileKind;
import dev.mochiquery.processor.type.FileType;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The terms that turn the runtime's {@code Values} into what a query reads. They are the same for every format. */
final class FileBinding {
    private final JavaClass valuesClass;
    private final Type valuesType;
    private final Origin origin;

    /** For each class of record that has been met, how one is made. */
    private final Map<Shape, NestedRecord> records = new HashMap<>();

    private final Map<Shape, Term> constructions = new HashMap<>();

    FileBinding(JavaClass valuesClass, Origin origin) {
        this.valuesClass = valuesClass;
        this.origin = origin;
        valuesType = Type.of(new Shape.Instance(valuesClass));
    }

    /** The list of a file's rows, each made only where it is needed whole. */
    Term rows(Term source, List<FileOption> options, FileType type) {
        Variable values = new Variable("values", valuesType);
        boolean isMessage = type.kind() == FileKind.MESSAGE;
        if (type.holds(type.type().shape())) {
            record(new Term.Ref(values), type);
        }
        List<Load.Column> columns = new ArrayList<>();
        for (FileType.Part part : isMessage ? List.of(new FileType.Part("message", type, null)) : type.parts()) {
            Term value = read(new Term.Ref(values), Term.Constant.of(columns.size()), part.type());
            columns.add(new Load.Column(columns.size(), part.name(), value));
        }
        Shape.Fields fields = new Shape.Fields(Terms.each(
                columns, column -> new Shape.Field(column.name(), column.value().type())));
        Load load = new Load(source, options, type, values, fields, columns, List.of(), origin);
        Variable row = new Variable("row", Type.of(fields));
        List<Term> parts = Terms.each(fields.fields(), field -> Term.Field.of(new Term.Ref(row), field));
        return new Query.Collect(
                List.of(new Step.Scan(row, load, origin)), isMessage ? parts.get(0) : construct(type, parts), origin);
    }

    private static Term construct(FileType type, List<Term> parts) {
        JavaClass javaClass = Objects.requireNonNull(type.type().javaClass());
        return new Term.Construct(FileTypes.factoryOf(javaClass).orElseThrow(), parts, javaClass.isPlainRecord());
    }

    private Term read(Term values, Term index, FileType type) {
        Presence presence = type.isRequired()
                ? Presence.ALWAYS
                : Presence.UNCHECKED.or(type.type().presence());
        Cell cell = new Cell(type.kind(), type.isRequired());
        if (!type.kind().isNested()) {
            return new Term.Apply(cell, List.of(values, index), type.type().with(presence), origin);
        }
        Term nested = new Term.Apply(cell, List.of(values, index), valuesType.with(presence), origin);
        return Bindings.unlessNone(
                nested, present -> type.kind() == FileKind.RECORD ? record(present, type) : elements(present, type));
    }

    private Term record(Term values, FileType type) {
        Shape shape = type.type().shape();
        NestedRecord known = records.get(shape);
        if (known == null) {
            Variable parameter = new Variable("values", valuesType);
            known = new NestedRecord(
                    values, parameter, () -> Objects.requireNonNull(constructions.get(shape)), Type.of(shape));
            records.put(shape, known);
            List<Term> parts = new ArrayList<>();
            type.parts()
                    .forEach(part ->
                            parts.add(read(new Term.Ref(parameter), Term.Constant.of(parts.size()), part.type())));
            constructions.put(shape, construct(type, parts));
        }
        return known.map(unused -> values);
    }

    /** A list, or a map, whose keys and values alternate. */
    private Term elements(Term values, FileType type) {
        Term size = FieldAccess.of(values, valuesClass.member("size").orElseThrow());
        Variable index = new Variable("index", Type.of(Shape.Int.INT));
        Term at = new Term.Ref(index);
        Term end = size;
        Term element;
        if (type.kind() == FileKind.LIST) {
            element = key(values, at, type);
        } else {
            end = arithmetic(Arithmetic.DIVIDE, size, 2);
            Term key = arithmetic(Arithmetic.MULTIPLY, at, 2);
            element = new Term.RecordOf(List.of(
                    new Term.RecordOf.Entry("key", key(values, key, type)),
                    new Term.RecordOf.Entry(
                            "value",
                            read(
                                    values,
                                    arithmetic(Arithmetic.ADD, key, 1),
                                    type.parts().get(1).type()))));
        }
        Step scan = new Step.Scan(index, new Term.Range(Term.Constant.of(0), end), origin);
        return new Query.Collect(List.of(scan), element, Type.of(type.type().shape()), origin);
    }

    /** An element of a list or a key of a map. Natural order has no place for none. */
    private Term key(Term values, Term index, FileType whole) {
        Term key = read(values, index, whole.parts().get(0).type());
        return whole.type().isSorted() && key.type().canBeNone() ? new Term.Require(key, origin) : key;
    }

    private Term arithmetic(Arithmetic operator, Term left, long right) {
        List<Term> operands = List.of(left, Term.Constant.of(right));
        return Term.Apply.of(
                operator,
                operands,
                operator.result(Terms.each(operands, each -> each.type().shape())),
                origin);
    }
}
