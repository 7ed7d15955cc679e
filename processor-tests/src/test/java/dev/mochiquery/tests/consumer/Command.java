package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A program to run in a folder, with the JDK that runs the tests. */
final class Command {
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

    private final ProcessBuilder builder;

    Command(Path folder, String... words) {
        builder = new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        Map<String, String> environment = builder.environment();
        environment.put("JAVA_HOME", JAVA_HOME.toString());
        environment.put("PATH", JAVA_HOME.resolve("bin") + File.pathSeparator + environment.get("PATH"));
        // The first switches our checks on. Maven sets the others, and they would tie another Maven to this checkout.
        List.of("CI", "MAVEN_PROJECTBASEDIR", "MAVEN_CMD_LINE_ARGS").forEach(environment::remove);
    }

    static Command jdkTool(Path folder, String name) {
        return new Command(folder, JAVA_HOME.resolve("bin").resolve(name).toString());
    }

    static Command shell(Path folder, String script) {
        return new Command(folder, "sh", "-ec", script);
    }

    Command with(String... arguments) {
        builder.command().addAll(List.of(arguments));
        return this;
    }

    Command withVariable(String name, String value) {
        builder.environment().put(name, value);
        return this;
    }

    /** Returns what it printed. */
    String succeeds() throws IOException, InterruptedException {
        return run(true);
    }

    /** Returns what it printed. */
    String fails() throws IOException, InterruptedException {
        return run(false);
    }

    private String run(boolean shouldSucceed) throws IOException, InterruptedException {
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertWithMessage("The success of %s, which printed:\n%s", builder.command(), output)
                .that(process.waitFor() == 0)
                .isEqualTo(shouldSucceed);
        return output;
    }
}
