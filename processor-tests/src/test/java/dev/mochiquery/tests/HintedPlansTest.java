package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import org.junit.jupiter.api.Test;

/** What is known about the order of the inputs shows in the printed plan. */
class HintedPlansTest {
    private static final String SORTED = "@Sorted(by = \"id\")";
    private static final String JOIN = "from a in xs join b in ys on a.id == b.id select a";

    @Test
    void twoSortedInputsAreMerged() {
        assertThat(plan(JOIN, SORTED, SORTED)).contains("merge join");
    }

    @Test
    void oneSortedInputIsNotEnough() {
        assertThat(plan(JOIN, SORTED, "")).contains("hash join");
    }

    @Test
    void anEarlierOrderByCountsAsSorted() {
        assertThat(plan(JOIN.replace("join", "order by a.id join"), "", SORTED)).contains("merge join");
    }

    @Test
    void aSortedInputIsNotSortedAgain() {
        String query = "from a in xs where a in ys order by a.id select a";
        assertThat(plan(query, SORTED, "")).doesNotContain("sort by");
        assertThat(plan(query.replace("a.id", "a.id desc"), SORTED, "")).contains("sort by");
    }

    private static String plan(String query, String leftHint, String rightHint) {
        Build build = new Javac().withOptions("-Amochi.explain=true").compile("Shop", """
                import dev.mochiquery.*;
                import java.util.List;
                interface Shop {
                    record Row(long id) {}
                    @MochiQuery("%s") List<Row> rows(%s List<Row> xs, %s List<Row> ys);
                }
                """.formatted(
                        query, leftHint, rightHint));
        assertThat(build.problems()).isEmpty();
        return build.notes().get(0);
    }
}
