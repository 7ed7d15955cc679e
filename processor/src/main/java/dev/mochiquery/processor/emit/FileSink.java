package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.ROW_WRITER;
import static dev.mochiquery.processor.code.RuntimeClass.VALUES;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Save;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.Split;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.FileKind;
import dev.mochiquery.processor.type.FileType;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Writes a {@code save}: each row goes into the runtime's {@code Values} as it comes, whatever the format. */
final class FileSink {
    private final Emitter emitter;

    /** The records that are being taken apart, whose fields serve for those that repeat them. */
    private final Map<Shape, FileType> records = new HashMap<>();

    FileSink(Emitter emitter) {
        this.emitter = emitter;
    }

    Value save(Save save, Row outer, Block block) {
        Code creation = Places.construct(
                ROW_WRITER,
                List.of(
                        emitter.repeatable(save.target(), outer, block, "file")
                                .scalar()
                                .code(),
                        FileSchema.of(save.rows(), block),
                        FileSchema.options(emitter, save.options(), outer, block),
                        emitter.site(save.origin())));
        Code count = save.isCounted() ? block.declare(TypeName.LONG, "saved", Code.of("0")) : Code.of("0");
        Source.Loop open = block.closing(ROW_WRITER, "writer", creation);
        Block body = open.body();
        Code values = body.declare(VALUES, "values", open.item().invoke("row"));
        forEach(save.list(), outer, body, (each, element) -> {
            if (save.rows().kind() == FileKind.MESSAGE) {
                put(each, values, Code.of("0"), element, save.rows());
            } else {
                putFields(each, values, element, save.rows());
            }
            each.add(open.item().invoke("write"));
        });
        Code commit = open.item().invoke("commit");
        body.add(save.isCounted() ? Code.of("$L = $L", count, commit) : commit);
        return new Scalar(count, TypeName.LONG);
    }

    private void forEach(Term list, Row outer, Block block, BiConsumer<Block, Value> action) {
        if (list instanceof Term.Let let) {
            forEach(let.body(), emitter.bind(let, outer, block), block, action);
        } else if (list instanceof Query.Collect query && !Split.isOpenAfter(query.steps())) {
            emitter.pipelines
                    .open(query.steps(), outer, block)
                    .run(
                            new LoopDriver(block),
                            (body, row) -> action.accept(body, emitter.repeatable(query.select(), row, body, "row")));
        } else {
            // Parallel chunks have to be put in order first.
            Scalar rows = emitter.repeatable(list, outer, block, "rows").scalar();
            forEach(rows, (Shape.ListOf) list.type().shape(), block, action);
        }
    }

    private static void forEach(Scalar list, Shape.ListOf shape, Block block, BiConsumer<Block, Value> action) {
        JavaType element = block.unit().representation().elementOf(shape);
        Source.Loop loop = Source.over(list, shape, element, "element").loop(block);
        action.accept(loop.body(), Places.read(loop.body(), loop.item(), element));
    }

    private void putFields(Block block, Code values, Value record, FileType type) {
        records.putIfAbsent(type.type().shape(), type);
        for (int i = 0; i < type.parts().size(); i++) {
            FileType.Part part = type.parts().get(i);
            Value field = part.member() == null
                    ? ((Value.Struct) record).field(part.name())
                    : Places.read(block, record.scalar(), part.member());
            put(block, values, Code.of("$L", i), field, part.type());
        }
    }

    private void put(Block block, Code values, Code index, Value value, FileType type) {
        String suffix = type.kind().accessorSuffix();
        boolean isNested = type.kind().isNested();
        if (suffix.isEmpty() && !isNested) {
            block.add(values.invoke("set", index, value.scalar().orNull(block)));
            return;
        }
        Value held = isNested && value instanceof Scalar ? value.pinned(block, "nested") : value;
        block.branch(
                held.present(),
                present -> {
                    if (isNested) {
                        putNested(present, values, index, held.presentIf(Condition.TRUE), type);
                    } else {
                        present.add(values.invoke(
                                "set" + suffix, index, held.scalar().code()));
                    }
                },
                none -> none.add(values.invoke("setNone", index)));
    }

    private void putNested(Block block, Code values, Code index, Value value, FileType given) {
        FileType type = given.repeats()
                ? Objects.requireNonNull(records.get(given.type().shape()))
                : given;
        int size = type.kind() == FileKind.RECORD ? type.parts().size() : 0;
        Code nested = block.declare(VALUES, "inner", values.invoke("nest", index, Code.of("$L", size)));
        if (type.type().shape() instanceof Shape.ListOf list) {
            forEach(value.scalar(), list, block, (body, element) -> append(body, nested, element, type, 0));
        } else if (type.type().shape() instanceof Shape.MapOf map) {
            putEntries(block, nested, value.scalar(), map, type);
        } else if (value instanceof Scalar object) {
            block.add(fill(block, nested, object, type));
        } else {
            putFields(block, nested, value, type);
        }
    }

    private void append(Block block, Code values, Value value, FileType container, int part) {
        Code index = block.declareForEffect(TypeName.INT, "index", values.invoke("add"));
        put(block, values, index, value, container.parts().get(part).type());
    }

    private void putEntries(Block block, Code values, Scalar map, Shape.MapOf shape, FileType type) {
        TypeName entry = ParameterizedTypeName.get(
                ClassName.get(Map.Entry.class),
                WildcardTypeName.subtypeOf(shape.key().name()),
                WildcardTypeName.subtypeOf(shape.value().name()));
        Scalar entries = map.derive(map.code().invoke("entrySet"), entry);
        Source.Loop loop = new Source.Each(entries, Container.Kind.SET, entry, "entry").loop(block);
        Block body = loop.body();
        append(body, values, Places.read(body, loop.item().invoke("getKey"), shape.key()), type, 0);
        append(body, values, Places.read(body, loop.item().invoke("getValue"), shape.value()), type, 1);
    }

    /** A Java object has a method of its own, since it may hold others of its class. */
    private Code fill(Block block, Code values, Scalar object, FileType type) {
        TypeName java = block.unit().representation().nameOf(type.type().shape());
        return block.unit()
                .helper(
                        List.of("put", type.type().shape()),
                        "put" + Names.toJava(JavaType.simple(java)),
                        List.of(
                                new Unit.Argument(java, "value", object.code()),
                                new Unit.Argument(VALUES, "values", values)),
                        TypeName.VOID,
                        (body, parameters) ->
                                putFields(body, parameters.get(1), new Scalar(parameters.get(0), java), type));
    }
}
