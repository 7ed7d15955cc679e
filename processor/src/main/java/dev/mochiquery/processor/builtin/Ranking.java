package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.RANKS;

import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Locale;

/** The analytic functions that depend only on where a row stands in its partition. */
public enum Ranking {
    ROW_NUMBER("rowNumber"),
    RANK("rank"),
    DENSE_RANK("denseRank"),
    PERCENT_RANK("percentRank"),
    CUME_DIST("cumeDist"),
    NTILE("ntile");

    private final String runtimeMethod;

    Ranking(String runtimeMethod) {
        this.runtimeMethod = runtimeMethod;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Type type() {
        return this == PERCENT_RANK || this == CUME_DIST ? Type.FLOAT : Type.of(new Shape.Int(1, Integer.MAX_VALUE));
    }

    /** Whether rows that tie get the same value. Such a function says nothing without an order. */
    public boolean treatsTiesAlike() {
        return this != ROW_NUMBER && this != NTILE;
    }

    /** The array of every row's value. */
    public Code values(List<Code> arguments) {
        return Code.call(RANKS, runtimeMethod, arguments.toArray(Code[]::new));
    }
}
