package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * How far one rule has read a relation, so that it looks at each fact once (semi-naive evaluation).
 *
 * <p>It gives the facts in runs that differ only in their last value. If a run leads to more such facts, those come
 * next, out of turn, so that a search from one value ends before the next begins.
 */
public final class NewFacts {
    /** An interrupt is noticed between runs. */
    private static final int MAX_RUN = 4096;

    private final Relation relation;
    private int nextInTurn;
    private int start;
    private int end;
    private int sizeBeforeRun;

    /** The starts and ends of the stretches that were read out of turn, and that the turn has not yet passed. */
    private int[] readEarly = {};

    private int firstEarly;
    private int earlyCount;

    public NewFacts(Relation relation) {
        this.relation = relation;
    }

    /** Gives the same run until it is marked, so that a rule that has failed starts again there. */
    public boolean hasRun() {
        relation.checkInterrupt();
        sizeBeforeRun = relation.size();
        return start < end || findsRunInTurn();
    }

    private boolean findsRunInTurn() {
        if (firstEarly < earlyCount && readEarly[firstEarly] == nextInTurn) {
            nextInTurn = readEarly[firstEarly + 1];
            firstEarly += 2;
        }
        if (firstEarly == earlyCount) {
            firstEarly = 0;
            earlyCount = 0;
        }
        start = nextInTurn;
        end = endOfRun(start, start, earlyCount > 0 ? readEarly[firstEarly] : relation.size());
        nextInTurn = end;
        return start < end;
    }

    private int endOfRun(int sample, int from, int limit) {
        int fact = from;
        while (fact < limit && fact - from < MAX_RUN && relation.differOnlyInLast(sample, fact)) {
            fact++;
        }
        return fact;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public void markRead() {
        end = endOfRun(start, sizeBeforeRun, relation.size());
        start = sizeBeforeRun;
        if (start == end) {
            return;
        }
        if (firstEarly == earlyCount || readEarly[earlyCount - 1] != start) {
            if (earlyCount == readEarly.length) {
                readEarly = Arrays.copyOf(readEarly, Columns.grown(earlyCount));
            }
            readEarly[earlyCount] = start;
            earlyCount += 2;
        }
        readEarly[earlyCount - 1] = end;
    }
}
