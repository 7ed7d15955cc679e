package dev.mochiquery.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The jars that {@code mvn package} left, as seen from the project's root. */
final class ModuleJars {
    private ModuleJars() {}

    static String of(String module) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(module, "target"))) {
            return files.filter(file ->
                            file.getFileName().toString().matches("mochi-query-[a-z]+-[0-9.]+(-SNAPSHOT)?\\.jar"))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(module + " has no jar. Run mvn package."))
                    .toString();
        }
    }
}
