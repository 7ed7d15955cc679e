package dev.mochiquery.benchmarks.feature;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Runs any duel under JMH. */
@State(Scope.Benchmark)
public class DuelBenchmark {
    @Param("inner join, string")
    public String title = "";

    @Param("1000")
    public int rows;

    private Duel.Contestants contestants = new Duel.Contestants(Object::new, Object::new);

    /** Ends with a full collection, so that the input is old and compact. */
    @Setup
    public void setUp() {
        contestants = Duels.titled(title).load().apply(rows);
        System.gc();
    }

    @Benchmark
    public Object mochi() {
        return contestants.mochi().get();
    }

    @Benchmark
    public Object streams() {
        return contestants.streams().get();
    }
}
