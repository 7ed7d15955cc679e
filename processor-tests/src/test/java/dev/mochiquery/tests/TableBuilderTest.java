package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import org.junit.jupiter.api.Test;

/** A table's builder, when it is misused. */
class TableBuilderTest {
    private static final Build BUILD = new Javac().compile("shop.Uses", """
        package shop;
        import java.util.*;
        public class Uses {
            @dev.mochiquery.MochiTable(index = "name")
            public record Item(Integer id, String name, List<String> tags) {
                @Override public List<String> tags() { return List.copyOf(tags); }
            }

            private static final Item TEA = new Item(null, "tea", List.of());
            private final ItemTable.Builder builder = new ItemTable.Builder(8);

            public void addAfterBuilding() { builder.build(); builder.add(TEA); }
            public void buildTwice() { builder.build(); builder.build(); }
            public void addNull() { builder.build(Arrays.asList(TEA, null)); }
            public void fillOneColumn() { builder.add(TEA); builder.id.add(1); builder.build(); }

            public String fillColumnsAfterBuilding() {
                ItemTable table = builder.build(List.of(TEA));
                builder.id.addNone();
                builder.name.add("jam");
                builder.tags.add(List.of("late"));
                String tags;
                try {
                    tags = table.tags.get(1).toString();
                } catch (IndexOutOfBoundsException expected) {
                    tags = "absent";
                }
                return table + " " + table.id.isNone(1) + " " + table.name.keyOf("jam") + " " + tags;
            }

            public String goOnAfterAnAccessorThrows() {
                try {
                    builder.add(new Item(1, "jam", null));
                    return "added";
                } catch (NullPointerException expected) {
                    return builder.build(List.of(TEA)).toString();
                }
            }
        }
        """);

    private static String failure(Class<? extends Throwable> type, String use) {
        return String.valueOf(
                assertThrows(type, () -> BUILD.call("shop.Uses", use)).getMessage());
    }

    @Test
    void itBuildsOneTable() {
        String message = "this builder has built its table of Item. Make a new one for another";

        assertThat(failure(IllegalStateException.class, "addAfterBuilding")).isEqualTo(message);
        assertThat(failure(IllegalStateException.class, "buildTwice")).isEqualTo(message);
    }

    @Test
    void itsColumnsCannotReachTheBuiltTable() throws Throwable {
        assertThat(BUILD.call("shop.Uses", "fillColumnsAfterBuilding"))
                .isEqualTo("[Item[id=null, name=tea, tags=[]]] false -1 absent");
    }

    @Test
    void aRowThatFailsLeavesNothingBehind() throws Throwable {
        assertThat(BUILD.call("shop.Uses", "goOnAfterAnAccessorThrows"))
                .isEqualTo("[Item[id=null, name=tea, tags=[]]]");
    }

    @Test
    void aNullRowIsRefused() {
        assertThat(failure(NullPointerException.class, "addNull"))
                .isEqualTo("a table cannot hold null, but the Item at 1 is null");
    }

    @Test
    void columnsOfDifferentLengthsAreRefused() {
        assertThat(failure(IllegalStateException.class, "fillOneColumn"))
                .isEqualTo("the columns of a table must be equally long, but 'id' has 2 and 'name' has 1");
    }
}
