package dev.mochiquery.tests.large;

import static dev.mochiquery.tests.large.LargeQuery.repeat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class LargeInputTest {
    /** HotSpot only ever interprets a larger method. */
    private static final int MAX_METHOD_BYTES = 8_000;

    private static ClassFiles classes;

    @BeforeAll
    static void compileFixtures(@TempDir Path directory) throws IOException {
        classes = new ClassFiles(directory);
        classes.compile("Fixtures", Fixtures.source());
    }

    @TestFactory
    Stream<DynamicTest> sixtyJoins() {
        return tests("Joins", ManyJoins.queries());
    }

    @TestFactory
    Stream<DynamicTest> fiveHundredFields() {
        return tests("Fields", ManyFields.queries());
    }

    @TestFactory
    Stream<DynamicTest> fiveThousandItems() {
        return tests("Items", LongLists.queries());
    }

    @TestFactory
    Stream<DynamicTest> sixtyKilobytes() {
        return tests("Text", LongTexts.queries());
    }

    /** The size of code is only estimated, so the methods at risk are those just too small to be split. */
    @Test
    void methodsOfEverySize() throws Exception {
        String methods = repeat(15, "\n", i -> """
                @dev.mochiquery.MochiQuery("[%s]") java.util.List<Long> f%d();""".formatted(repeat(200 + 40 * i, ",", n -> "1" + n), i));
        check("Sizes", """
                package large;
                public interface Sizes {
                    %s
                    static String run() { return "" + new SizesImpl().f14().get(759); }
                }""".formatted(methods), "1759");
    }

    /** Their strings, methods and decimals are more than one class file has room for. */
    @Test
    void thousandsOfQueries() throws Exception {
        String methods = repeat(2_000, "\n", i -> """
                @dev.mochiquery.MochiQuery("if s in [%s] then price(x) + %d.1 + %2$d.2 + %2$d.3 + %2$d.4")
                java.math.BigDecimal f%2$d(T x, String s);""".formatted(repeat(8, ", ", n -> "'" + i + "-" + n + "'"), i));
        String calls =
                "q.f0(1, \"1-1\") + \" \" + q.f1999(1, \"1999-7\") + \" \" + q.last(List.of(\"a\", \"b\", \"a\"))";
        check("Many", """
                package large;
                import java.util.List;
                public interface Many<T> {
                    %s
                    @dev.mochiquery.MochiQuery("from x in xs group by x into g select g.key + str(price(g.key))")
                    List<String> last(List<String> xs);
                    default java.math.BigDecimal price(Object x) { return java.math.BigDecimal.TEN; }
                    static String run() { Many<Integer> q = new ManyImpl<>(); return %s; }
                }""".formatted(methods, calls), "null 8007.0 [a10, b10]");
    }

    private static Stream<DynamicTest> tests(String prefix, List<LargeQuery> queries) {
        return IntStream.range(0, queries.size()).mapToObj(i -> {
            LargeQuery query = queries.get(i);
            return dynamicTest(
                    query.title(),
                    () -> check(
                            prefix + i,
                            query.source(prefix + i),
                            query.expected().toString()));
        });
    }

    private static void check(String name, String source, String expected) throws Exception {
        classes.compile(name, source);
        assertEquals(expected, classes.run(name));
        Map<String, Integer> sizes = classes.methodSizes(name);
        assertFalse(sizes.isEmpty());
        sizes.values().removeIf(size -> size <= MAX_METHOD_BYTES);
        assertEquals(Map.of(), sizes);
    }
}
