package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Shows each change to generated code as a diff. {@code Name.java} in the golden folder must give
 * {@code NameImpl.java.golden}, which {@code -Dgolden.update=true} writes.
 */
class GoldenFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources/golden");

    private static Build build;

    @BeforeAll
    static void compileAll() throws IOException {
        build = compile(names());
        assertThat(build.problems()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("names")
    void matchesItsGoldenFile(String name) throws IOException {
        assertMatches(name + "Impl");
    }

    @Test
    void aTableMatchesItsGoldenFile() throws IOException {
        assertMatches("SaleTable");
    }

    private static void assertMatches(String className) throws IOException {
        Path golden = FOLDER.resolve(className + ".java.golden");
        String generated = build.generatedSource("golden." + className);
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(golden, generated);
        }
        assertWithMessage("%s (to accept the change, run with -Dgolden.update=true)", golden)
                .that(generated)
                .isEqualTo(Files.readString(golden));
    }

    @Test
    void aSecondCompilationInAnotherOrderGivesTheSameText() throws IOException {
        List<String> reversed = new ArrayList<>(names());
        Collections.reverse(reversed);
        Build second = compile(reversed);
        for (String name : reversed) {
            assertThat(implementation(second, name)).isEqualTo(implementation(build, name));
        }
    }

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(file -> file.endsWith(".java"))
                    .map(file -> file.replace(".java", ""))
                    .sorted()
                    .toList();
        }
    }

    private static Build compile(List<String> names) throws IOException {
        Map<String, String> sources = new LinkedHashMap<>();
        for (String name : names) {
            sources.put("golden." + name, Files.readString(FOLDER.resolve(name + ".java")));
        }
        return new Javac().compile(sources);
    }

    private static String implementation(Build from, String name) {
        return from.generatedSource("golden." + name + "Impl");
    }
}
