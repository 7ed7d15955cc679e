package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.FactTable;
import dev.mochiquery.benchmarks.data.Inputs;
import java.util.List;

/** A workload over one list of facts. */
public abstract class FactWorkload extends Workload {
    List<Fact> facts = List.of();

    @SuppressWarnings("NullAway.Init") // loadTables sets it. An empty table would warm the runtime for a first call.
    FactTable factTable;

    @Override
    public void load(int rows) {
        facts = Inputs.facts(rows);
    }

    @Override
    public void loadTables() {
        factTable = FactTable.of(facts);
    }
}
