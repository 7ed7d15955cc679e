package dev.mochiquery.tests.large;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A query that is too long to write out.
 *
 * @param parameters each is named after the method of {@link Fixtures} that gives its argument
 * @param expected what the result prints as, with a stream as a list
 */
record LargeQuery(String title, String result, String parameters, String text, Object expected) {
    static String repeat(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
    }

    static <T> List<T> list(int count, IntFunction<T> element) {
        return IntStream.range(0, count).mapToObj(element).toList();
    }

    /** The same query with a lazy result and with {@code @parallel} too. It must return a list. */
    List<LargeQuery> inEveryMode() {
        return List.of(
                this,
                new LargeQuery(title + ", lazy", result.replaceFirst("List", "Stream"), parameters, text, expected),
                new LargeQuery(title + ", parallel", result, parameters, text + " @parallel", expected));
    }

    /** An interface with the query, and a static {@code run} that calls it. */
    String source(String name) {
        String arguments = parameters.replaceAll("[^,]* (\\w+)", "Fixtures.$1()");
        return """
                package large;
                import java.math.*;
                import java.time.*;
                import java.util.*;
                import java.util.stream.*;
                import large.Fixtures.*;
                public interface %s {
                    @dev.mochiquery.MochiQuery(\"""
                %s\""")
                    %s f(%s);
                    default long twice(long n) { return 2 * n; }
                    static String run() { return Fixtures.show(new %1$sImpl().f(%s)); }
                }
                """.formatted(name, text, result, parameters, arguments);
    }
}
