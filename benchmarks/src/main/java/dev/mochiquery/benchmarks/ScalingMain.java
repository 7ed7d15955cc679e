package dev.mochiquery.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.mochiquery.benchmarks.scaling.Keys;
import dev.mochiquery.benchmarks.scaling.Ledger;
import dev.mochiquery.benchmarks.scaling.Operation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Shows what ten times the rows costs in time and in allocated bytes, on even and on skewed keys. */
public final class ScalingMain {
    private static final String HEAP = "4g";

    /** After a call this long, ten times the rows could take a quarter of an hour, if the plan is quadratic. */
    private static final double TOO_SLOW_NANOS = 10e9;

    private ScalingMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        ScalingOptions options = CommandLine.parseOrExit(() -> ScalingOptions.parse(args), ScalingOptions.USAGE);
        List<ScalingReport.Series> rows = new ArrayList<>();
        for (ScalingOptions.Case subject : options.cases()) {
            List<Cost> costs = measure(subject, options);
            rows.add(new ScalingReport.Series(subject, costs));
            System.err.println(subject.title() + ": "
                    + costs.stream().map(cost -> Units.time(cost.nanos())).collect(joining(", ")));
        }
        System.out.println("\n" + Jvm.description() + " Medians of " + options.runs() + " runs.");
        System.out.print(ScalingReport.of(rows, options.sizes()));
    }

    private static List<Cost> measure(ScalingOptions.Case subject, ScalingOptions options)
            throws IOException, InterruptedException {
        List<Cost> costs = new ArrayList<>();
        for (int rows : options.sizes()) {
            Cost cost = Cost.parse(Jvm.fork(
                    HEAP, Fork.class, subject.operation().name(), subject.keys().name(), rows, options.runs()));
            costs.add(cost);
            if (cost.nanos() > TOO_SLOW_NANOS) {
                break;
            }
        }
        return costs;
    }

    /** Measures one case at one size. Arguments: the operation, the keys, the rows and the runs. */
    public static final class Fork {
        private Fork() {}

        public static void main(String[] args) throws Exception {
            Operation operation = Operation.valueOf(args[0]);
            Ledger ledger = Ledger.generate(Integer.parseInt(args[2]), Keys.valueOf(args[1]));
            System.gc();
            Callable<?> work = () -> operation.run(ledger);
            Cost first = Stopwatch.once(work).cost();
            Cost cost = first.nanos() > TOO_SLOW_NANOS
                    ? first
                    : Stopwatch.medians(List.of(work), Integer.parseInt(args[3]))
                            .get(0);
            cost.print();
        }
    }
}
