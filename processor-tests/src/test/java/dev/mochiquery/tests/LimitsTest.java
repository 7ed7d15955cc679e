package dev.mochiquery.tests;

import static java.util.stream.Collectors.joining;

import dev.mochiquery.tests.transcript.Transcript;
import dev.mochiquery.tests.transcript.TranscriptRun;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Deep and long queries compile, or get a clear error. Their transcript is generated, as it is too long to read. */
class LimitsTest {
    @TestFactory
    Stream<DynamicTest> limits() {
        String transcript = String.join(
                "",
                gives("200 parentheses", "(".repeat(200) + "x" + ")".repeat(200), 3),
                gives("1,000 alternatives", "if " + repeat(999, i -> "x == " + i + " || ") + "false then 1 else 0", 1),
                gives("150 negations", "- ".repeat(150) + "x", 3),
                gives("150 branches", repeat(150, i -> "if x == " + i + " then " + i * 2 + " else ") + "0", 6),
                gives(
                        "30 branches that adapt to a decimal",
                        "int((" + repeat(30, i -> "if x == " + i + " then " + i + ".5 else ")
                                + "0.5) * (2 as decimal))",
                        7),
                gives(
                        "an operator after the braces of an else if",
                        "if x > 0 then 1 else if x < 0 { 2 } else { 3 } + 10",
                        1),
                gives("a sum of 300 terms", "x" + " + x".repeat(299), 900),
                gives("100 lets", "let v0 = x; " + repeat(100, LimitsTest::doubledAndHalved) + "v100", 3),
                tooLarge("201 parentheses", "(".repeat(201) + "x" + ")".repeat(201)),
                tooLarge("20,000 open brackets", "[".repeat(20_000) + "x"),
                tooLarge("20,000 negations", "!".repeat(20_000) + "x"),
                tooLarge("300 nested queries", "from a in (".repeat(300) + "x" + ")".repeat(300)),
                row("a row of 127 longs", 127) + "> q.f(3).c126()\n= 3\n",
                row("a row of 128 longs", 128) + "! error too-large\n",
                tooLarge("a path of 10,000 fields", "x" + ".a".repeat(10_000)));
        return new TranscriptRun("limits", Transcript.parse(transcript)).tests();
    }

    private static String doubledAndHalved(int i) {
        return "let v%d = (v%d + v%d) / 2; ".formatted(i + 1, i, i);
    }

    private static String repeat(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(joining());
    }

    private static String gives(String title, String query, long value) {
        return method(title, query) + "> q.f(3)\n= " + value + "\n";
    }

    private static String row(String title, int fields) {
        return "=== %s\n@MochiRow @MochiQuery(\"{%s}\") Row%d f(long x);\n"
                .formatted(title, repeat(fields, i -> "c" + i + ": x, "), fields);
    }

    private static String tooLarge(String title, String query) {
        return method(title, query) + "! error too-large\n";
    }

    private static String method(String title, String query) {
        return "=== " + title + "\n@MochiQuery(\"" + query + "\") long f(long x);\n";
    }
}
