package dev.mochiquery.tests.consumer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A local Maven repository whose {@code dev/mochiquery} is its own. Everything else in it is a link into the user's, so
 * nothing is downloaded twice, and our snapshots neither come from there nor go there.
 */
final class Repository implements AutoCloseable {
    private static final Path USERS = Path.of(System.getProperty("consumer.maven.repository"));

    private final Path temporary = Files.createTempDirectory("mochi-query");
    private final Path root = temporary.resolve("repository");

    Repository() throws IOException {
        linkAllBut("dev", USERS, root);
        linkAllBut("mochiquery", USERS.resolve("dev"), root.resolve("dev"));
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        if (Files.isDirectory(from)) {
            for (Path child : Folders.children(from)) {
                if (!child.endsWith(name)) {
                    Files.createSymbolicLink(to.resolve(child.getFileName()), child);
                }
            }
        }
    }

    /** A place for files that should last as long as the repository. */
    Path scratch(String name) {
        return temporary.resolve(name);
    }

    /** Maven and Gradle both take this. */
    String option() {
        return "-Dmaven.repo.local=" + root;
    }

    Command maven(Path project, String... arguments) {
        Command maven =
                new Command(project, System.getProperty("consumer.maven.home") + "/bin/mvn", "-B", "-ntp", option());
        Map.of("-s", "consumer.maven.settings", "-gs", "consumer.maven.globalSettings")
                .forEach((option, property) -> {
                    if (Files.isRegularFile(Path.of(System.getProperty(property)))) {
                        maven.with(option, System.getProperty(property));
                    }
                });
        // These builds are too short for the optimising compiler to pay.
        return maven.withVariable(
                        "MAVEN_OPTS",
                        "-XX:TieredStopAtLevel=1 " + System.getenv().getOrDefault("MAVEN_OPTS", ""))
                .with(arguments);
    }

    Path group() {
        return root.resolve("dev/mochiquery");
    }

    /** {@code file("runtime", "-sources.jar")}, say. */
    Path file(String artifact, String suffix) {
        String id = "mochi-query-" + artifact;
        return group().resolve(id).resolve(Checkout.VERSION).resolve(id + "-" + Checkout.VERSION + suffix);
    }

    String runtimePath() {
        return file("annotations", ".jar") + File.pathSeparator + file("runtime", ".jar");
    }

    @Override
    public void close() throws IOException {
        Folders.delete(temporary);
    }
}
