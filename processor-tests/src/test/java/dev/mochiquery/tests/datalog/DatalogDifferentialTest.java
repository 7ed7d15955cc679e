package dev.mochiquery.tests.datalog;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.mochiquery.tests.datalog.RandomProgram.Atom;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Random programs, with negation, nones and bound arguments, give what a naive evaluator does. */
class DatalogDifferentialTest {
    private static final int SEED = Integer.getInteger("differential.seed", 0);
    private static final int COUNT = Integer.getInteger("differential.count", 200);
    private static final int DATA_SETS = 4;

    /** In the question, {@code i} takes each value in turn, so that it is asked again and again. */
    private record Case(int seed, RandomProgram program, Atom question, String text) {
        static Case of(int seed) {
            Random random = new Random(seed * 7919L);
            RandomProgram program = new RandomProgram(random);
            String relation = program.derived.get(program.derived.size() - 1);
            Atom question = program.atom(relation, List.of("A", "A", "B", "B", "C", "_", "k", "k", "i", "i", "2"));
            String row = variablesOf(question)
                            .map(name -> "str(" + name + " ?? -1) + ")
                            .collect(joining()) + "'.'";
            String query = "query " + question + " select " + row;
            String text = question.terms().contains("i")
                    ? "from i in range(%d) from r in (%s) select str(i) + r".formatted(RandomProgram.VALUES, query)
                    : query;
            return new Case(seed, program, question, program.text() + "; " + text);
        }

        static Stream<String> variablesOf(Atom question) {
            return question.terms().stream().filter(RandomProgram::isVariable).distinct();
        }

        List<String> expected(Map<String, List<List<Integer>>> data, int k) {
            NaiveEvaluator naive = new NaiveEvaluator(program, data, k);
            boolean repeats = question.terms().contains("i");
            List<String> rows = new ArrayList<>();
            for (int i = 0; i < (repeats ? RandomProgram.VALUES : 1); i++) {
                String prefix = repeats ? Integer.toString(i) : "";
                List<String> terms = question.terms().stream()
                        .map(term -> term.replace("i", prefix))
                        .toList();
                for (Map<String, Integer> row : naive.matches(new Atom(question.relation(), terms), Map.of(), true)) {
                    rows.add(variablesOf(question)
                            .map(name ->
                                    row.get(name) == null ? "-1" : row.get(name).toString())
                            .collect(joining("", prefix, ".")));
                }
            }
            return rows;
        }
    }

    @TestFactory
    Stream<DynamicTest> agreeWithTheNaiveEvaluator() {
        List<Case> cases =
                IntStream.range(SEED, SEED + COUNT).mapToObj(Case::of).toList();
        Build build = new Javac().compile("random.Programs", source(cases));
        assertThat(build.problems().stream().filter(Message::isError).toList()).isEmpty();
        return cases.stream().map(each -> dynamicTest("seed " + each.seed(), () -> check(each, build)));
    }

    private static String source(List<Case> cases) {
        String methods = cases.stream()
                .map(each -> """
                        @MochiQuery("%s")
                        List<String> q%d(List<Edge> edge, List<Link> link, List<Integer> node, int k);
                        default List<String> run%<d(List<List<Integer>> e, List<List<Integer>> l, List<Integer> n, int k) {
                            return q%<d(e.stream().map(Edge::new).toList(), l.stream().map(Link::new).toList(), n, k);
                        }
                        """.formatted(each.text(), each.seed()))
                .collect(joining());
        return """
                package random;
                import dev.mochiquery.MochiQuery;
                import java.util.List;
                public interface Programs {
                    record Edge(int from, int to) { Edge(List<Integer> row) { this(row.get(0), row.get(1)); } }
                    record Link(Integer from, Integer to) { Link(List<Integer> row) { this(row.get(0), row.get(1)); } }
                %s}
                """.formatted(methods);
    }

    private static void check(Case each, Build build) throws Throwable {
        Random random = new Random(each.seed());
        for (int i = 0; i < DATA_SETS; i++) {
            Map<String, List<List<Integer>>> data = Map.of(
                    "edge", rows(random, 2, false), "link", rows(random, 2, true), "node", rows(random, 1, false));
            List<Integer> nodes =
                    data.get("node").stream().map(row -> row.get(0)).toList();
            int k = random.nextInt(RandomProgram.VALUES);
            Object actual = build.call(
                    "random.ProgramsImpl", "run" + each.seed(), data.get("edge"), data.get("link"), nodes, k);
            assertWithMessage("%s\n%s, k = %s", each.text(), data, k)
                    .that((List<?>) actual)
                    .containsExactlyElementsIn(each.expected(data, k));
        }
    }

    private static List<List<Integer>> rows(Random random, int width, boolean hasNones) {
        return Stream.generate(() -> Arrays.asList(Stream.generate(() -> hasNones && random.nextInt(6) == 0
                                ? null
                                : (Integer) random.nextInt(RandomProgram.VALUES))
                        .limit(width)
                        .toArray(Integer[]::new)))
                .limit(width * (2L + random.nextInt(5)))
                .toList();
    }
}
