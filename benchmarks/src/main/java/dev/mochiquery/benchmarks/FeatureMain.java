package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.feature.CompiledQueries;
import dev.mochiquery.benchmarks.feature.Feature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times each feature through each kind of source and result, beside Streams and a loop, with a JVM for each feature. */
public final class FeatureMain {
    private static final String USAGE = """
            Run it in the project's root, after mvn package. Options:
              --features REGEX  found in a title  (default: all)
              --rows N,N        sizes of input    (default: 10,10000,10000000)
            """;
    private static final int SMALL_HEAP_ROWS = 1_000_000;

    private record Settings(Pattern titles, List<Integer> sizes) {}

    private FeatureMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Settings settings = CommandLine.parseOrExit(() -> parse(args), USAGE);
        List<Feature> features = Feature.all().stream()
                .filter(feature -> settings.titles().matcher(feature.title()).find())
                .toList();
        Path directory = Files.createTempDirectory(Path.of("benchmarks", "target"), "features");
        new CompiledQueries(directory).compile(features, ModuleJars.of("processor"));
        String heap = settings.sizes().stream().allMatch(rows -> rows <= SMALL_HEAP_ROWS) ? "2g" : "7g";
        List<FeatureTimes> times = new ArrayList<>();
        for (Feature feature : features) {
            Object[] arguments = Stream.concat(Stream.of(directory, feature.title()), settings.sizes().stream())
                    .toArray();
            for (String line : Jvm.fork(heap, FeatureFork.class, arguments)) {
                times.add(FeatureTimes.parse(feature, line));
                System.err.println(feature.title() + ", rows and nanoseconds: " + line);
            }
        }
        System.out.println(Jvm.description());
        System.out.print(FeatureReport.of(times));
    }

    private static Settings parse(String... args) {
        Pattern titles = Pattern.compile("");
        List<Integer> sizes = List.of(10, 10_000, 10_000_000);
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--features" -> titles = line.pattern();
                case "--rows" -> sizes = line.counts(10, 10_000_000);
                default -> throw line.unknownOption();
            }
        }
        return new Settings(titles, sizes);
    }
}
