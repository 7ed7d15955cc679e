package dev.mochiquery.tests.large;

import static dev.mochiquery.tests.large.LargeQuery.repeat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What cannot compile gets our error from a javac with little memory, and nothing else. */
class SmallHeapTest {
    private static final List<String> REFUSED = List.of(
            "(".repeat(201) + "x" + ")".repeat(201),
            "[".repeat(60_000) + "x",
            "{a:".repeat(20_000) + "x",
            "-".repeat(60_000) + "x",
            "abs(".repeat(15_000) + "x",
            "if true then ".repeat(4_000) + "x",
            "from a in (".repeat(5_000) + "x",
            "x" + ".a".repeat(30_000),
            "let v0 = {a: x} " + repeat(40, " ", i -> "let v%d = {a: v%d, b: v%<d}".formatted(i + 1, i))
                    + "; v40 == v40",
            "fun f0(a) => a + 1; " + repeat(40, " ", i -> "fun f%d(a) => f%d(a) + f%<d(a);".formatted(i + 1, i))
                    + " f40(x)");

    @Test
    void refusesEach(@TempDir Path directory) throws Exception {
        String methods = repeat(
                REFUSED.size(),
                "\n",
                i -> "@dev.mochiquery.MochiQuery(\"" + REFUSED.get(i) + "\") Object f" + i + "(long x);");
        Path source = Files.writeString(directory.resolve("Deep.java"), "interface Deep {\n" + methods + "}");
        Process javac = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                        "-J-Xmx256m",
                        "-J-Duser.language=en",
                        "-processor",
                        "dev.mochiquery.processor.MochiQueryProcessor",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-d",
                        directory.toString(),
                        source.toString())
                .redirectErrorStream(true)
                .start();
        List<String> lines = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();

        assertEquals(1, javac.waitFor());
        assertEquals(
                REFUSED.size(),
                lines.stream()
                        .filter(line -> line.contains("error: [mochi:too-large]"))
                        .count());
        assertTrue(lines.contains(REFUSED.size() + " errors"), lines.get(lines.size() - 1));
    }
}
