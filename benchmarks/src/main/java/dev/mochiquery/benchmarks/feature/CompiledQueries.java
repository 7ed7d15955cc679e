package dev.mochiquery.benchmarks.feature;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Each feature's query, for each way to call it. There are too many to declare by hand, so they are written here. */
public record CompiledQueries(Path directory) {
    private static final String SOURCE = """
            import dev.mochiquery.*;
            import dev.mochiquery.benchmarks.feature.*;
            import java.math.BigDecimal;
            import java.util.*;
            import java.util.stream.*;

            public class %1$s implements java.util.function.Function<Firm, Object> {
                @MochiQueries(imports = Arrays.class)
                interface Query {
                    @MochiQuery("%2$s")
                    %3$s run(%4$s);
                }

                private static final Query QUERY = new %1$s_QueryImpl();

                public Object apply(Firm firm) {
                    return %5$s;
                }
            }
            """;

    public void compile(List<Feature> features, String processorPath) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-processorpath",
                processorPath,
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                directory.toString()));
        for (Feature feature : features) {
            for (Way way : Way.suiting(feature)) {
                Path file = directory.resolve(className(feature, way) + ".java");
                arguments.add(Files.writeString(file, source(feature, way)).toString());
            }
        }
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalStateException("The queries in " + directory + " do not compile");
        }
    }

    /** Streams, the loop, and then the query in each way that suits it. */
    @SuppressWarnings("unchecked") // SOURCE declares just this type.
    public List<Function<Firm, Object>> contestants(Feature feature) throws IOException, ReflectiveOperationException {
        ClassLoader loader = new URLClassLoader(new URL[] {directory.toUri().toURL()}, Firm.class.getClassLoader());
        List<Function<Firm, Object>> contestants = new ArrayList<>(List.of(feature.streams(), feature.loop()));
        for (Way way : Way.suiting(feature)) {
            contestants.add((Function<Firm, Object>)
                    loader.loadClass(className(feature, way)).getConstructor().newInstance());
        }
        return contestants;
    }

    private static String className(Feature feature, Way way) {
        return feature.title().replaceAll("\\W+", "_") + "_" + way;
    }

    private static String source(Feature feature, Way way) {
        List<RecordComponent> inputs = Stream.of(Firm.class.getRecordComponents())
                .filter(input -> Pattern.compile("(?<![\\w.])" + input.getName() + "\\b(?!:)")
                        .matcher(feature.text())
                        .find())
                .toList();
        String parameters = inputs.stream()
                .map(input -> (isTrips(input)
                                ? way.tripsType()
                                : input.getGenericType().getTypeName().replace('$', '.'))
                        + " " + input.getName())
                .collect(joining(", "));
        String arguments = inputs.stream()
                .map(input -> isTrips(input) ? way.tripsArgument() : "firm." + input.getName() + "()")
                .collect(joining(", "));
        return SOURCE.formatted(
                className(feature, way),
                way.text(feature).replace("\n", "\\n"),
                way.resultType(feature),
                parameters,
                way.consuming("QUERY.run(" + arguments + ")"));
    }

    private static boolean isTrips(RecordComponent input) {
        return input.getName().equals("trips");
    }
}
