package dev.mochiquery.parquet.packaged;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shaded jar, as a module with only what it requires, in a small heap. It must print nothing of its own. */
class PackagedJarIT {
    private static final int HEAP_MEGABYTES = 64;

    @TempDir
    Path folder;

    private String run(Path file, String codec, int rows) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (Runtime.version().feature() >= 24) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        String tests = Path.of(LargeFile.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        command.addAll(List.of(
                "-Xmx" + HEAP_MEGABYTES + "m",
                "--module-path=" + System.getProperty("java.class.path").replace(tests + File.pathSeparator, ""),
                "--limit-modules=dev.mochiquery.parquet",
                "--add-modules=dev.mochiquery.io",
                "--class-path=" + tests,
                LargeFile.class.getName(),
                file.toString(),
                codec,
                Integer.toString(rows)));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }

    @Test
    void aFileLargerThanTheHeapSavesAndLoads() throws Exception {
        Path file = folder.resolve("large.parquet");
        assertThat(run(file, "snappy", 250_000)).isEqualTo("250000");
        assertThat(Files.size(file)).isGreaterThan((long) HEAP_MEGABYTES << 20);
    }

    @Test
    void theOtherBundledCodecsWork() throws Exception {
        for (String codec : List.of("zstd", "lz4")) {
            assertThat(run(folder.resolve("small.parquet"), codec, 100)).isEqualTo("100");
        }
    }
}
