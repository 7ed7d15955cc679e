package dev.mochiquery.processor.builtin;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Locale;

/** The first element with the least or the greatest key. It takes the key and the element, and skips a none key. */
public enum BestBy implements Aggregate {
    MIN_BY,
    MAX_BY;

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Finish start(Setup setup) {
        Type keyType = setup.argument(0).with(Presence.OPTIONAL);
        Holder bestKey = new Holder(setup.representation(), setup.cells(), keyType, this == MIN_BY ? "min" : "max");
        Holder best = new Holder(setup.representation(), setup.cells(), setup.result(), "best");
        setup.add(new Best(bestKey, keyType, this == MIN_BY ? Comparison.LESS : Comparison.GREATER, best));
        return (block, row) -> best.get(row);
    }

    @Override
    public boolean canSlide() {
        return true;
    }

    private record Best(Holder key, Type keyType, Comparison beats, Holder element) implements Accumulator.Mergeable {
        @Override
        public void add(Block block, Code row, List<Value> arguments) {
            Value candidate = arguments.get(0).pinned(block, "candidate");
            Value held = key.get(row);
            Block isBetter = block.when(held.present().not().or(beats.test(block, candidate, held, keyType)));
            element.set(isBetter, row, arguments.get(1));
            key.set(isBetter, row, candidate);
        }

        @Override
        public void merge(Block block, Code row, Cells.State later) {
            add(block.when(key.get(later).present()), row, List.of(key.get(later), element.get(later)));
        }
    }
}
