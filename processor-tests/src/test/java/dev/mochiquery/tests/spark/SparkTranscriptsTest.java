package dev.mochiquery.tests.spark;

import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.transcript.Transcript;
import dev.mochiquery.tests.transcript.TranscriptRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Every transcript has a class loader of its own and all share one session, as the cells of a notebook do. */
@Tag("spark")
class SparkTranscriptsTest {
    @TestFactory
    Stream<DynamicTest> queries() throws IOException {
        return tests("queries");
    }

    @TestFactory
    Stream<DynamicTest> values() throws IOException {
        return tests("values");
    }

    @TestFactory
    Stream<DynamicTest> files() throws IOException {
        return tests("files");
    }

    @TestFactory
    Stream<DynamicTest> refusals() throws IOException {
        return tests("refusals");
    }

    private static Stream<DynamicTest> tests(String name) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/spark", name + ".transcript"));
        return new TranscriptRun(name, Transcript.parse(text), Javac::withErrorProne).tests();
    }
}
