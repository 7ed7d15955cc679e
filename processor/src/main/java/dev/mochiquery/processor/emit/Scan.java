package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.Ownership;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Events;
import dev.mochiquery.processor.plan.datalog.Solve;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.PrimitiveIterator;
import java.util.function.BiFunction;

/** Writes the loop over a list. */
final class Scan {
    /** A hint is not trusted to reserve more than this. */
    private static final int MAX_HINTED_ROWS = 1 << 20;

    private static final JavaType NUMBER = new JavaType(TypeName.INT, Type.of(Shape.Int.INT));

    /** {@code reader} gives the value of the loop's variable. */
    private record Elements(Source source, BiFunction<Code, Block, Value> reader, RowCount count) {
        Elements(Source source, JavaType type, RowCount count) {
            this(source, (item, body) -> Places.read(body, item, type), count);
        }
    }

    private final Step.Scan scan;
    private final Stage stage;
    private final Emitter emitter;

    Scan(Step.Scan scan, Stage stage) {
        this.scan = scan;
        this.stage = stage;
        emitter = stage.emitter();
    }

    Pipeline open() {
        if (stage.steps().size() == 1) {
            return scan.list() instanceof RowNumbers numbers
                    ? ofTable(numbers)
                    : first(elements(stage.outer(), stage.prologue()));
        }
        return Pipeline.of(
                stage.input().count().orMore(),
                (driver, consumer) -> stage.input().run(driver, (block, row) -> {
                    if (scan.list() instanceof Query.Collect query
                            && query.type().isOwnList()) {
                        emitter.pipelines
                                .open(query.steps(), row, block)
                                .run(
                                        new LoopDriver(block),
                                        (body, inner) -> consumer.accept(
                                                body, emitter.bind(scan.variable(), query.select(), inner, body)));
                    } else {
                        loop(elements(row, block), driver, block, row, consumer);
                    }
                }));
    }

    private Pipeline first(Elements elements) {
        return Pipeline.of(
                elements.count(),
                (driver, consumer) -> loop(elements, driver, driver.start(), stage.outer(), consumer));
    }

    private Pipeline ofTable(RowNumbers numbers) {
        Block prologue = stage.prologue();
        Code selection = prologue.once(
                TableCode.selectionType(numbers.table(), prologue),
                Names.compound("all", numbers.table().name()),
                emitter.tables.selectionOf(numbers, stage.outer(), prologue));
        Elements elements = numbers.isWholeTable() ? rowNumbers(numbers, stage.outer(), prologue) : selected(selection);
        return new BatchPipeline(stage, scan.variable(), selection, numbers.isWholeTable(), first(elements));
    }

    private void loop(Elements elements, Driver driver, Block block, Row row, Pipeline.RowConsumer consumer) {
        Source.Loop loop = driver.loop(block, elements.source());
        Value element = elements.reader().apply(loop.item(), loop.body());
        consumer.accept(
                loop.body(),
                scan.list() instanceof RowNumbers
                        ? TableCode.withNumber(row, scan.variable(), element)
                        : row.with(scan.variable(), element));
    }

    private Elements elements(Row row, Block block) {
        Shape.ListOf shape = (Shape.ListOf) scan.list().type().shape();
        String name = scan.variable().name();
        if (scan.list() instanceof Events events) {
            JavaType event = StreamCode.elementOf(events.source(), block);
            return new Elements(new Source.Events(event.name(), name), event, RowCount.UNKNOWN);
        }
        if (scan.list() instanceof RowNumbers numbers) {
            return rowNumbers(numbers, row, block);
        }
        if (scan.list() instanceof Load load) {
            FileScan file = new FileScan(emitter, load);
            Source source = Ownership.owns(load.source()) ? ownedFile(load, row) : file.source(row, block);
            return new Elements(source, file::row, RowCount.UNKNOWN);
        }
        if (Solve.isList(scan.list())) {
            FactScan.Answers answers = FactScan.of(emitter, scan.list(), row, block);
            return new Elements(answers.source(), answers.reader(), RowCount.UNKNOWN);
        }
        if (scan.list() instanceof Term.Range range) {
            JavaType number = block.unit().representation().placeFor(shape.element());
            Value from = emitter.repeatable(range.from(), row, block, "from");
            Value to = emitter.repeatable(range.to(), row, block, "to");
            // If either end is none, both are zero.
            Code start = Places.write(block, from.onlyIf(to.present()), number);
            Code end = block.once(number.name(), "end", Places.write(block, to.onlyIf(from.present()), number));
            return new Elements(new Source.Count(start, end, number.name(), name), number, RowCount.UNKNOWN);
        }
        JavaType element = block.unit().representation().elementOf(shape);
        if (Ownership.owns(scan.list())) {
            Source source = new Source.Owned(
                    start -> Source.over(held(emitter, scan.list(), row, start, "rows"), shape, element, name));
            return new Elements(source, element, RowCount.UNKNOWN);
        }
        Scalar list = emitter.repeatable(scan.list(), row, block, "rows").scalar();
        return new Elements(Source.over(list, shape, element, name), element, count(list, shape, block));
    }

    private Source ownedFile(Load load, Row row) {
        Variable input = new Variable("input", load.source().type());
        FileScan file = new FileScan(emitter, load.withSource(new Term.Ref(input)));
        return new Source.OwnedFileRows(
                start -> held(emitter, load.source(), row, start, "file"),
                (opened, body) -> file.source(row.with(input, opened), body));
    }

    /** Evaluates a source, and whether the query is to close it. */
    static Source.Held held(Emitter emitter, Term source, Row row, Block block, String hint) {
        if (!Ownership.owns(source) || !Ownership.canBeCallers(source)) {
            Condition isOwned = Ownership.owns(source) ? Condition.TRUE : Condition.FALSE;
            return new Source.Held(emitter.repeatable(source, row, block, hint).scalar(), isOwned);
        }
        Value.Struct tagged = (Value.Struct) emitter.repeatable(Ownership.tagged(source), row, block, hint);
        return new Source.Held(
                tagged.field(Ownership.SOURCE).scalar(),
                Condition.of(tagged.field(Ownership.IS_OWNED).scalar().code()));
    }

    private Elements rowNumbers(RowNumbers numbers, Row row, Block block) {
        Code rows =
                emitter.repeatable(numbers.rows(), row, block, "rows").scalar().code();
        Code size = rows.invoke("size");
        return numbers.isWholeTable()
                ? new Elements(new Source.Count(size, scan.variable().name()), NUMBER, RowCount.exactly(size))
                : selected(rows);
    }

    private Elements selected(Code selection) {
        Scalar numbers = new Scalar(selection.invoke("rowNumbers"), ClassName.get(PrimitiveIterator.OfInt.class));
        return new Elements(
                new Source.Each(
                        numbers,
                        Container.Kind.ITERATOR,
                        TypeName.INT,
                        scan.variable().name()),
                NUMBER,
                RowCount.exactly(selection.invoke("candidates")).orFewer());
    }

    private RowCount count(Scalar list, Shape.ListOf shape, Block block) {
        if (block.simplify(list.present()).isTrue() && !shape.kind().isOneShot()) {
            return RowCount.exactly(
                    shape.kind() == Container.Kind.ARRAY
                            ? list.code().dot("length")
                            : list.code().invoke("size"));
        }
        return emitter.plan
                .hintsOf(scan.list())
                .filter(hints -> hints.rows() >= 0)
                .map(hints ->
                        new RowCount(Code.of("$L", Math.min(hints.rows(), MAX_HINTED_ROWS)), RowCount.Certainty.HINTED))
                .orElse(RowCount.UNKNOWN);
    }
}
