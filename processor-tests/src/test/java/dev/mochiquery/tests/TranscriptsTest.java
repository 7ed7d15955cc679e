package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.tests.transcript.Transcript;
import dev.mochiquery.tests.transcript.TranscriptRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;

/** Runs every transcript, or with {@code -Dtranscript=joins} those whose path contains that. */
class TranscriptsTest {
    private static final Path ROOT = Path.of("src/test/resources/transcripts");

    @TestFactory
    List<DynamicContainer> transcripts() throws IOException {
        List<DynamicContainer> containers = new ArrayList<>();
        for (Path file : files()) {
            String name = ROOT.relativize(file).toString();
            if (name.contains(System.getProperty("transcript", ""))) {
                containers.add(DynamicContainer.dynamicContainer(name, new TranscriptRun(name, read(file)).tests()));
            }
        }
        assertThat(containers).isNotEmpty();
        return containers;
    }

    private static Transcript read(Path file) throws IOException {
        return Transcript.parse(Files.readString(file));
    }

    private static List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(ROOT)) {
            return all.filter(file -> file.toString().endsWith(".transcript"))
                    .sorted()
                    .toList();
        }
    }
}
