package dev.mochiquery.tests.differential;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/** A row of every input. It has primitive and boxed numbers, because they compile to different code. */
public record Row(
        int i,
        long w,
        Long n,
        double f,
        Double h,
        BigDecimal d,
        String s,
        Boolean b,
        Colour c,
        LocalDate t,
        List<Integer> ns) {
    /** A row with its place in a list, for a source that has no order of its own. */
    public record Numbered(int position, Row row) {}

    /** Not in alphabetical order, so that ordering by name shows. */
    public enum Colour {
        RED,
        GREEN,
        BLUE;

        /** What stands for it in SQL. */
        int rank() {
            return List.of(values()).indexOf(this);
        }
    }
}
