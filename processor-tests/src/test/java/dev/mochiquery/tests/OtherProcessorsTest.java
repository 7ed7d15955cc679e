package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;

import com.google.auto.value.processor.AutoValueProcessor;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Compiler;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.util.Map;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Row types that Lombok and AutoValue complete in the same build. */
class OtherProcessorsTest {
    private static final String HEADER = "package shop; import dev.mochiquery.*; import java.util.*;\n";

    private static final Map<String, String> LOMBOK = Map.of(
            "shop.Order",
            HEADER + """
                @lombok.Data @lombok.AllArgsConstructor
                public class Order { private long id; private boolean paid; private Customer customer; }
                """,
            "shop.Customer",
            HEADER + """
                public class Customer {
                    @lombok.Getter private final String name;
                    Customer(String name) { this.name = name; }
                }
                """,
            "shop.Total",
            HEADER
                    + "@lombok.Value @lombok.Builder public class Total { String name; @lombok.Singular List<Long> ids; }",
            "shop.Label",
            HEADER + "@lombok.Value public class Label { String text; int size; }",
            "shop.Note",
            HEADER + "@lombok.Data public class Note { private String text; }",
            "shop.Shop",
            HEADER + """
                public interface Shop {
                    @MochiQuery("from o in orders where o.paid group by o.customer.name into g select {name, ids: g.id}")
                    List<Total> totals(List<Order> orders);

                    @MochiQuery("{label: Label {size: 1, text: 'a'}, note: Note {text: 'b'}}")
                    Object made();

                    @MochiRow @MochiQuery("from o in orders limit 1 select {o.id, o.customer.name}")
                    List<Line> lines(List<Order> orders);

                    default String run() {
                        List<Order> orders = List.of(
                                new Order(1, true, new Customer("Ada")), new Order(2, false, new Customer("Bo")));
                        return "" + totals(orders) + made() + lines(orders);
                    }
                }
                """);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lombokInEitherOrder(boolean isFirst) throws Throwable {
        Build build = withLombok(isFirst).compile(LOMBOK);

        assertThat(build.problems()).isEmpty();
        assertThat(build.call("shop.ShopImpl", "run"))
                .isEqualTo(
                        "[Total(name=Ada, ids=[1])]{label=Label(text=a, size=1), note=Note(text=b)}[Line[id=1, name=Ada]]");
    }

    @Test
    void lombokGivesTheSameCodeInEitherOrder() throws ReflectiveOperationException {
        assertThat(withLombok(true).compile(LOMBOK).generatedSource("shop.ShopImpl"))
                .isEqualTo(withLombok(false).compile(LOMBOK).generatedSource("shop.ShopImpl"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMistakeBesideLombokIsTheOnlyError(boolean isFirst) throws ReflectiveOperationException {
        Build build = withLombok(isFirst).compile("shop.Shop", HEADER + """
            public interface Shop {
                @lombok.Value class Order { long cents; }
                @MochiQuery("o.cetns") long price(Order o);
                ShopImpl INSTANCE = new ShopImpl();
            }
            """);

        assertThat(build.problems().stream().map(Message::code).toList()).containsExactly("unknown-field");
        assertThat(build.problems().get(0).text()).contains("Did you mean 'cents'?");
    }

    private static Compiler withLombok(boolean isFirst) throws ReflectiveOperationException {
        Processor lombok = Class.forName("lombok.launch.AnnotationProcessorHider$AnnotationProcessor")
                .asSubclass(Processor.class)
                .getConstructor()
                .newInstance();
        return isFirst ? new Javac().withFirstProcessor(lombok) : new Javac().withProcessor(lombok);
    }

    /** AutoValue waits for our row, and we wait for its class, which a record's component names. */
    @ParameterizedTest
    @MethodSource("dev.mochiquery.tests.harness.Compiler#all")
    void autoValueInALaterRound(Compiler compiler) throws Throwable {
        Build build = compiler.withProcessor(new AutoValueProcessor())
                .compile(Map.of("shop.Item", HEADER + """
                    @com.google.auto.value.AutoValue
                    public abstract class Item {
                        abstract String name();
                        abstract Optional<Long> price();
                        abstract Tag tag();
                        static Builder builder() { return new AutoValue_Item.Builder(); }

                        @com.google.auto.value.AutoValue.Builder
                        abstract static class Builder {
                            abstract Builder setName(String name);
                            abstract Builder setPrice(Optional<Long> price);
                            abstract Builder setTag(Tag tag);
                            abstract Item build();
                        }
                    }
                    """, "shop.Tags", HEADER + """
                    public interface Tags {
                        @MochiRow @MochiQuery("{size: len(text)}") Tag of(String text);
                    }
                    """, "shop.Shop", HEADER + """
                    public interface Shop {
                        record Box(AutoValue_Item item) {}

                        @MochiQuery("from n in names select {name: n, price: if n == 'a' then 5, tag: {size: len(n)}}")
                        List<Item> items(List<String> names);

                        @MochiQuery("(box.item.price ?? 0) + box.item.tag.size")
                        long worth(Box box);

                        default String run() {
                            List<Item> items = items(List.of("a", "bb"));
                            return items + " " + worth(new Box((AutoValue_Item) items.get(0)));
                        }
                    }
                    """));

        assertThat(build.problems().stream()
                        .filter(problem -> !problem.text().contains("never used"))
                        .toList())
                .isEmpty();
        assertThat(build.call("shop.ShopImpl", "run"))
                .isEqualTo("[Item{name=a, price=Optional[5], tag=Tag[size=1]},"
                        + " Item{name=bb, price=Optional.empty, tag=Tag[size=2]}] 6");
    }

    @Test
    void lombokSuperBuilder() throws Throwable {
        Build build = withLombok(true).compile("shop.Shop", HEADER + """
            public interface Shop {
                @lombok.Getter @lombok.experimental.SuperBuilder class Base { private long id; }
                @lombok.Getter @lombok.experimental.SuperBuilder class Kid extends Base { private String name; }
                @MochiQuery("{id: 7, name: 'a'}") Kid kid();
                default String run() { return kid().getId() + kid().getName(); }
            }
            """);

        assertThat(build.problems()).isEmpty();
        assertThat(build.call("shop.ShopImpl", "run")).isEqualTo("7a");
    }
}
