package dev.mochiquery.tests.docs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.mochiquery.processor.check.Checker;
import dev.mochiquery.processor.diagnostic.ProblemCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The manual says what the product does, and leaves out no built-in and no diagnostic. */
class ManualTest {
    private static final Path README = Path.of("..", "README.md");
    private static final Path DOCS = Path.of("..", "docs");
    private static final Path SAMPLE_DATA = DOCS.resolve("sample-data.md");
    /** Its example needs Spark, and has a test of its own. */
    private static final Path SPARK = DOCS.resolve("spark.md");

    private static final Pattern SIGNATURE = Pattern.compile("`(\\w+)\\(");

    @TestFactory
    Stream<DynamicTest> everyExampleDoesWhatItsPageShows() throws IOException {
        List<Example> examples;
        try (Stream<Path> files = Files.list(DOCS)) {
            examples = Stream.concat(Stream.of(README), files.sorted())
                    .filter(file -> file.toString().endsWith(".md")
                            && !List.of(SAMPLE_DATA, SPARK).contains(file))
                    .flatMap(file -> Page.read(file).examples().stream())
                    .toList();
        }
        ExampleRun run = new ExampleRun(Page.read(SAMPLE_DATA).examples().get(0).java(), examples);

        return examples.stream()
                .map(example -> dynamicTest(
                        example.place(),
                        () -> assertWithMessage(example.place())
                                .that(run.faults(example))
                                .isEmpty()));
    }

    @Test
    void everyBuiltInHasAnEntry() {
        List<String> documented = Page.read(DOCS.resolve("built-ins.md")).lines().stream()
                .filter(line -> line.startsWith("| `"))
                .map(row -> row.substring(0, row.indexOf(" | ")))
                .flatMap(cell -> SIGNATURE.matcher(cell).results())
                .map(signature -> signature.group(1))
                .distinct()
                .toList();

        assertThat(documented).containsExactlyElementsIn(Checker.builtinNames());
    }

    @Test
    void everyCodeHasAnEntry() {
        List<String> documented = Page.read(DOCS.resolve("diagnostics.md")).lines().stream()
                .filter(line -> line.startsWith("### "))
                .map(heading -> heading.substring("### ".length()))
                .toList();

        assertThat(documented)
                .containsExactlyElementsIn(
                        Arrays.stream(ProblemCode.values()).map(ProblemCode::id).toList());
    }

    @Test
    void aFalseClaimIsAFault() {
        List<Example> examples = new Page("wrong.md", """
                ```mochi
                1 + 1 // => 3
                1 + 1 // throws MochiQueryException: overflow
                int('x') // => 0
                1 + 1 // error: [mochi:syntax]
                1 + 1 // plan: hash join
                from a in [1] join b in [2] on a != b select a // => [1]
                ```
                | Example | Result |
                |---|---|
                | `1 + 1` | `3` |
                """.lines().toList()).examples();
        ExampleRun run = new ExampleRun("", examples);

        assertThat(examples).hasSize(7);
        examples.forEach(example ->
                assertWithMessage(example.place()).that(run.faults(example)).hasSize(1));
    }
}
