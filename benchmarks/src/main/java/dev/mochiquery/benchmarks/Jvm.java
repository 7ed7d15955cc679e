package dev.mochiquery.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The JVMs in which timings are taken. */
final class Jvm {
    private Jvm() {}

    /** G1 is named because the JVM picks another collector on a small machine. */
    static List<String> flags(String heap) {
        return List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch", "-XX:+UseG1GC");
    }

    /** Runs a main class in a new JVM, and prints the lines that it prints. */
    static void relay(String heap, Class<?> main, Object... arguments) throws IOException, InterruptedException {
        fork(heap, main, arguments).forEach(System.out::println);
    }

    /** Runs a main class in a new JVM, with the arguments as text, and returns the lines that it prints. */
    static List<String> fork(String heap, Class<?> main, Object... arguments) throws IOException, InterruptedException {
        List<String> args = Stream.of(arguments).map(Object::toString).toList();
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags(heap));
        // Arrow needs this.
        command.add("--add-opens=java.base/java.nio=ALL-UNNAMED");
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(args);
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(main.getSimpleName() + " " + String.join(" ", args) + " failed");
        }
        return output.lines().toList();
    }

    /** Describes a JVM that was started with {@link #flags}. */
    static String description() {
        return description("G1");
    }

    static String description(String memory) {
        return String.format(
                Locale.US,
                "%s %s, %s, %s %s, %d cores.",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                memory,
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
    }
}
