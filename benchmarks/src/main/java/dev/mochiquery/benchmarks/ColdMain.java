package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;

import dev.mochiquery.benchmarks.workload.Workload;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times the first call of each workload in a new JVM, beside Streams. Building the input is left out. It links the
 * JVM's first lambda and stream, which spares Streams a cost that a small program would pay.
 */
public final class ColdMain {
    private static final String USAGE = """
            Options:
              --workloads REGEX  found in a title: W3, W[45], W2.*sparse  (default: all)
              --forks N          JVMs for each figure                     (default: 5)
            """;

    private record Row(Race race, double mochi, double streams) {}

    private static final MarkdownTable<Row> TABLE = new MarkdownTable<>(List.of(
            left("Workload", row -> row.race().shape().title),
            right("Rows", row -> Units.whole(row.race().rows())),
            right("Mochi", row -> Units.time(row.mochi())),
            right("Streams", row -> Units.time(row.streams())),
            right("Streams/Mochi", row -> Units.ratio(row.streams() / row.mochi()))));

    private ColdMain() {}

    public static void main(String[] args) throws IOException, InterruptedException, ReflectiveOperationException {
        Options options = CommandLine.parseOrExit(() -> parse(args), USAGE);
        EqualityCheck.require(options.races());
        List<Row> rows = new ArrayList<>();
        for (Race race : options.races()) {
            Row row = time(race, options.forks());
            rows.add(row);
            System.err.println(
                    race.title() + ": mochi " + Units.time(row.mochi()) + ", streams " + Units.time(row.streams()));
        }
        System.out.println(
                "\n" + Jvm.description() + " The first call, as the median of " + options.forks() + " JVMs.\n");
        System.out.print(TABLE.render(rows));
    }

    private static Options parse(String... args) {
        List<String> chosen =
                new ArrayList<>(List.of("--sizes", "1K,1M", "--contestants", "mochi|streams", "--forks", "5"));
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            String option = line.nextOption();
            if (!option.equals("--workloads") && !option.equals("--forks")) {
                throw line.unknownOption();
            }
            chosen.addAll(List.of(option, line.value()));
        }
        return Options.parse(chosen.toArray(String[]::new));
    }

    private static Row time(Race race, int forks) throws IOException, InterruptedException {
        List<Cost> mochi = new ArrayList<>();
        List<Cost> streams = new ArrayList<>();
        for (int i = 0; i < forks; i++) {
            mochi.add(firstCall(race, Contestant.MOCHI));
            streams.add(firstCall(race, Contestant.STREAMS));
        }
        return new Row(race, Cost.median(mochi).nanos(), Cost.median(streams).nanos());
    }

    private static Cost firstCall(Race race, Contestant contestant) throws IOException, InterruptedException {
        return Cost.parse(Jvm.fork(race.size().heap, Fork.class, race.shape().name(), race.rows(), contestant.name()));
    }

    /** Makes one call. Arguments: the shape, the rows and the contestant. */
    public static final class Fork {
        private Fork() {}

        public static void main(String[] args) throws Exception {
            Shape shape = Shape.valueOf(args[0]);
            Contestant contestant = new Contestant(args[2]);
            // Creating the workload would load the generated class unseen, and that is part of Mochi's first call.
            Cost loading = contestant.equals(Contestant.MOCHI) ? loadGeneratedClass(shape) : new Cost(0, 0);
            Workload workload = shape.load(Integer.parseInt(args[1]));
            Method method = contestant.methodOf(workload);
            System.gc();
            Stopwatch.once(() -> method.invoke(workload)).cost().plus(loading).print();
        }

        private static Cost loadGeneratedClass(Shape shape) throws Exception {
            String name = generatedClassName(shape);
            return Stopwatch.once(() -> Class.forName(name)).cost();
        }
    }

    /** Each workload has, or inherits, a nested interface named {@code Query}. */
    static String generatedClassName(Shape shape) {
        return Stream.of(shape.type.getClasses())
                .filter(member -> member.getSimpleName().equals("Query"))
                .map(query -> query.getName().replace('$', '_') + "Impl")
                .findFirst()
                .orElseThrow();
    }
}
