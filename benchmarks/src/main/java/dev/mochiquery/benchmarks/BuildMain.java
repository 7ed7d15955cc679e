package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;

import dev.mochiquery.benchmarks.build.BuildProject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times a new javac process on many queries, beside the same queries written with Streams. */
public final class BuildMain {
    private static final String USAGE = """
            Run it in the project's root, after mvn package. Options:
              --queries N,N  sizes of project          (default: 200,2000)
              --forks N      processes for each figure (default: 5)
            """;

    private static final int SMALL_FILE = 10;

    private record Settings(List<Integer> sizes, int forks) {}

    private record Row(int queries, int perFile, double mochi, double streams) {}

    private static final MarkdownTable<Row> TABLE = new MarkdownTable<>(List.of(
            right("Queries", row -> Units.whole(row.queries())),
            left("Layout", row -> row.perFile() == row.queries() ? "one file" : row.perFile() + " to a file"),
            right("Mochi", row -> Units.time(row.mochi())),
            right("Streams", row -> Units.time(row.streams())),
            right("Mochi/Streams", row -> Units.ratio(row.mochi() / row.streams()))));

    private BuildMain() {}

    public static void main(String[] args) throws IOException, InterruptedException, ReflectiveOperationException {
        Settings settings = CommandLine.parseOrExit(() -> parse(args), USAGE);
        Path directory = Files.createTempDirectory(Path.of("benchmarks", "target"), "build");
        List<Row> rows = new ArrayList<>();
        for (int queries : settings.sizes()) {
            for (int perFile : List.of(SMALL_FILE, queries)) {
                Row row = time(directory.resolve(queries + "-by-" + perFile), queries, perFile, settings.forks());
                rows.add(row);
                System.err.println(queries + " queries, " + perFile + " to a file: mochi " + Units.time(row.mochi())
                        + ", streams " + Units.time(row.streams()));
            }
        }
        System.out.println("\n" + Jvm.description("javac's default heap") + " The median of " + settings.forks()
                + " processes.\n");
        System.out.print(TABLE.render(rows));
    }

    private static Settings parse(String... args) {
        List<Integer> sizes = List.of(200, 2_000);
        int forks = 5;
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--queries" -> sizes = line.counts(SMALL_FILE, 9999);
                case "--forks" -> forks = line.count();
                default -> throw line.unknownOption();
            }
        }
        return new Settings(sizes, forks);
    }

    private static Row time(Path directory, int queries, int perFile, int forks)
            throws IOException, InterruptedException, ReflectiveOperationException {
        String classPath = ModuleJars.of("annotations") + File.pathSeparator + ModuleJars.of("runtime/core");
        List<Cost> mochi = new ArrayList<>();
        List<Cost> streams = new ArrayList<>();
        for (int i = 0; i < forks; i++) {
            BuildProject ours = new BuildProject(directory.resolve("mochi" + i), true, queries, perFile);
            BuildProject theirs = new BuildProject(directory.resolve("streams" + i), false, queries, perFile);
            mochi.add(new Cost(ours.compile(classPath, ModuleJars.of("processor")), 0));
            streams.add(new Cost(theirs.compile(classPath, ""), 0));
            if (i == 0 && !ours.results().equals(theirs.results())) {
                throw new IllegalStateException("The results differ, in " + directory);
            }
        }
        return new Row(
                queries,
                perFile,
                Cost.median(mochi).nanos(),
                Cost.median(streams).nanos());
    }
}
