package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.Inputs;
import java.util.List;

/** A workload over one list of facts. */
public abstract class FactWorkload extends Workload {
    List<Fact> facts = List.of();

    @Override
    public void load(int rows) {
        facts = Inputs.facts(rows);
    }
}
