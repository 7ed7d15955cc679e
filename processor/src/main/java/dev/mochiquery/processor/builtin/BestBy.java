package dev.mochiquery.processor.builtin;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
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
        Comparison beats = this == MIN_BY ? Comparison.LESS : Comparison.GREATER;
        setup.add((block, row, values) -> {
            Value key = values.get(0).pinned(block, "candidate");
            Value held = bestKey.get(row);
            Block isBetter = block.when(held.present().not().or(beats.test(block, key, held, keyType)));
            best.set(isBetter, row, values.get(1));
            bestKey.set(isBetter, row, key);
        });
        return (block, row) -> best.get(row);
    }
}
