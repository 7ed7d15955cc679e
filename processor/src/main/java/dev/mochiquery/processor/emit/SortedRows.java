package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.LONG_SORT_KEY;
import static dev.mochiquery.processor.code.RuntimeClass.OBJECT_SORT_KEY;
import static dev.mochiquery.processor.code.RuntimeClass.RANGE_INDEX;
import static dev.mochiquery.processor.code.RuntimeClass.RANGE_SEARCH;
import static dev.mochiquery.processor.code.RuntimeClass.SORT_ORDER;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;

/** The rows of each key of an index, sorted for a search by range. */
final class SortedRows implements IndexContents {
    private final Emitter emitter;
    private final IndexLayout.Ranges layout;
    private final Store store;
    private final List<Code> columns = new ArrayList<>();
    private final Code index;

    SortedRows(Emitter emitter, IndexLayout.Ranges layout, Store store) {
        this.emitter = emitter;
        this.layout = layout;
        this.store = store;
        List<Code> arguments = new ArrayList<>(List.of(Code.of("$L", layout.isExact())));
        for (IndexLayout.Column column : layout.columns()) {
            TypeName type = domainOf(column.value()).sortsAsInteger() ? LONG_SORT_KEY : OBJECT_SORT_KEY;
            Code order = Code.of("$T.$L", SORT_ORDER, column.descending() ? "DESCENDING" : "ASCENDING");
            Code field = store.state()
                    .field(
                            type,
                            Names.compound(Terms.hint(column.value(), "range"), "column"),
                            Places.construct(type, List.of(order, store.capacity())),
                            Modifier.FINAL);
            arguments.add(field);
            columns.add(store.state().outside(field));
        }
        index = store.table(RANGE_INDEX, "ranges", Places.construct(RANGE_INDEX, arguments));
    }

    /** Declares what one probe searches with. */
    static Code newSearch(Cells.Variables owner) {
        return owner.declare(RANGE_SEARCH, "matches", Places.construct(RANGE_SEARCH, List.of()));
    }

    private static Domain domainOf(Term term) {
        return Domain.of(term.type().shape());
    }

    @Override
    public void add(Block outer, Row row, Code key) {
        List<Term> values = Terms.each(layout.columns(), IndexLayout.Column::value);
        attempt(
                outer,
                values,
                block -> {
                    for (int i = 0; i < values.size(); i++) {
                        Code column = columns.get(i);
                        withSortKey(
                                values.get(i),
                                row,
                                block,
                                value -> column.invoke("set", store.size(), value),
                                column.invoke("setNone", store.size()));
                    }
                },
                index.invoke("giveUpSorting"));
        outer.add(index.invoke("add", key));
    }

    @Override
    public void finish(Block block) {
        block.add(index.invoke("finish"));
    }

    Search search(Probe probe, Code matches) {
        return new Search() {
            @Override
            public Code first(Block block, Row row, Code key) {
                narrow(probe, matches, block, row, key);
                return matches.invoke(
                        "first",
                        Code.of("$T.Order.$L", RANGE_SEARCH, layout.order().name()));
            }

            @Override
            public Code next(Code match) {
                return matches.invoke("next");
            }
        };
    }

    /** Writes the search for the rows of a key that are within a probe's bounds. */
    void narrow(Probe probe, Code matches, Block outer, Row row, Code key) {
        Code open = matches.invoke("open", index, outer.once(TypeName.INT, "key", key));
        outer.add(open);
        attempt(
                outer,
                Terms.each(probe.bounds(), Probe.Bound::value),
                block -> probe.bounds()
                        .forEach(bound -> withSortKey(
                                bound.value(),
                                row,
                                block,
                                value -> matches.invoke(
                                        domainOf(bound.value()).sortsAsInteger() ? "requireLong" : "require",
                                        Code.of("$L", bound.column()),
                                        Code.of(
                                                "$T.Is.$L",
                                                RANGE_SEARCH,
                                                bound.comparison().name()),
                                        value),
                                matches.invoke("clear"))),
                open);
    }

    private void withSortKey(Term term, Row row, Block block, UnaryOperator<Code> use, Code ifNone) {
        Scalar key = domainOf(term)
                .sortKey(emitter.repeatable(term, row, block, "value").scalar());
        block.branch(key.present(), present -> present.add(use.apply(key.code())), none -> none.add(ifNone));
    }

    /** As written, these terms run only for some pairs. The join's condition throws again if it gets to one. */
    private static void attempt(Block block, List<Term> terms, Consumer<Block> body, Code onFailure) {
        if (terms.stream().anyMatch(Terms::canFail)) {
            block.tryCatch(body, Emitter.failureOf(terms), (recovery, failure) -> recovery.add(onFailure));
        } else {
            body.accept(block);
        }
    }
}
