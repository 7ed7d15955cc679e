package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Compiler;
import dev.mochiquery.tests.harness.Ecj;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The class that {@code @MochiTable} generates compiles without a warning, and works, whatever its record is like. */
class GeneratedTableTest {
    private static final String HEADER = "package shop; import dev.mochiquery.*;\n";

    static List<Named<Compiler>> compilers() {
        return List.of(Named.of("javac with Error Prone", Javac.withErrorProne()), Named.of("ECJ", new Ecj()));
    }

    /** The classes are in the package {@code shop}, and {@code Shop} has a method {@code run}. */
    private static String run(Compiler compiler, Map<String, String> classes) throws Throwable {
        Map<String, String> sources = new HashMap<>();
        classes.forEach((name, source) -> sources.put("shop." + name, HEADER + source));
        Build build = compiler.compile(sources);
        assertThat(build.problems()).isEmpty();
        return build.call("shop.ShopImpl", "run").toString();
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void everyKindOfComponentComesBack(Compiler compiler) throws Throwable {
        assertThat(run(compiler, Map.of("Shop", """
            import java.math.*; import java.time.*; import java.util.*;
            public interface Shop {
                @MochiTable(index = {"id", "text", "date"})
                record All(boolean flag, Boolean boxedFlag, byte tiny, Short small, int count, Long big, float ratio,
                        Double weight, char letter, Character boxedLetter, String text, DayOfWeek day, LocalDate date,
                        BigDecimal amount, BigInteger huge, UUID id, Optional<String> note, OptionalInt rank,
                        List<? extends List<Integer>> lists, List<?> any, Map<String, int[]> map,
                        List<String>[] array, Object other) {}

                @MochiTable @SuppressWarnings("rawtypes") record Raw(List list) {}

                @MochiQuery("from a in all select a") AllTable copy(AllTable all);

                default Object run() {
                    List<All> rows = List.of(
                            new All(true, false, (byte) -1, (short) 2, 3, 4L, 0.1f, -0.0, 'a', 'b', "c", DayOfWeek.MONDAY,
                                    LocalDate.MAX, new BigDecimal("1.50"), BigInteger.TEN.pow(30), new UUID(1, 2),
                                    Optional.of("d"), OptionalInt.of(5), List.of(List.of(6)), List.of(7),
                                    Map.of(), null, "e"),
                            new All(false, null, (byte) 0, null, 0, null, 0, null, ' ', null, null, null, null, null, null,
                                    null, Optional.empty(), null, null, null, null, null, null));
                    return AllTable.of(rows).equals(rows) + " " + copy(AllTable.of(rows)).equals(rows);
                }
            }
            """))).isEqualTo("true true");
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void componentsMayHaveTheNamesThatTheTableUses(Compiler compiler) throws Throwable {
        assertThat(run(compiler, Map.of("Shop", """
            public interface Shop {
                @MochiTable(index = "size")
                record Odd(int size, int row, String rows, Integer columns, long capacity, int modCount, char table,
                        Character java, int Builder, int List, int Column, int OddTable, int Odd, int schema, int dev,
                        int shop, java.math.BigInteger isBuilt) {}

                @MochiTable
                record Classes(char String, Integer Integer, java.math.BigInteger BigDecimal, Short Short) {}

                @MochiQuery("from o in odds where o.size == 1 select o.row + o.modCount + o.Builder + o.capacity")
                long[] sums(OddTable odds);

                @MochiQuery("from o in odds select o") OddTable copy(OddTable odds);

                default Object run() {
                    var ten = java.math.BigInteger.TEN;
                    var odds = java.util.List.of(new Odd(1, 2, "a", null, 3, 4, 'b', 'c', 5, 6, 7, 8, 9, 10, 11, 12, ten));
                    var classes = java.util.List.of(new Classes('a', 1, ten, null));
                    return sums(OddTable.of(odds))[0] + " " + copy(OddTable.of(odds)).equals(odds) + " "
                            + ClassesTable.of(classes).equals(classes);
                }
            }
            """))).isEqualTo("14 true true");
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void recordsMayHaveTheNamesThatTheTableUses(Compiler compiler) throws Throwable {
        Map<String, String> classes = new HashMap<>();
        List<String> names =
                List.of("Table", "Builder", "Column", "List", "IntColumn", "TableSchema", "Component", "Iterable");
        names.forEach(name -> classes.put(name, "@MochiTable public record " + name + "(int id, Builder other) {}"));
        String copies = names.stream()
                .map("%1$sTable.of(java.util.List.of(new %1$s(1, null))).get(0).id()"::formatted)
                .collect(joining(" + "));
        classes.put("Shop", """
            public interface Shop {
                @MochiQuery("from t in tables join l in lists on t.id == l.id select {id: t.id + l.id, other: t.other}")
                BuilderTable joined(TableTable tables, ListTable lists);

                default Object run() {
                    return %s + " " + joined(
                            TableTable.of(java.util.List.of(new Table(2, null))),
                            ListTable.of(java.util.List.of(new List(2, null))));
                }
            }
            """.formatted(copies));

        assertThat(run(compiler, classes)).isEqualTo("8 [Builder[id=4, other=null]]");
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void aRecordNamedBuilderNeedsAPackage(Compiler compiler) {
        Build build = compiler.compile("Builder", "@dev.mochiquery.MochiTable record Builder(int id) {}");

        assertThat(build.problems()).hasSize(1);
        assertThat(build.problems().get(0).text()).contains("the table's own Builder would hide it");
        assertThat(build.problems().get(0).text()).contains("The annotation is on Builder.");
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void twoRecordsCannotShareATablesName(Compiler compiler) {
        Build build = compiler.compile(Map.of(
                "shop.Cart", HEADER + "interface Cart { @MochiTable record Item(int id) {} }",
                "shop.Stock", HEADER + "interface Stock { @MochiTable record Item(String name) {} }"));

        List<Message> errors =
                build.problems().stream().filter(Message::isError).toList();
        assertThat(errors).hasSize(1);
        assertThat(errors.get(0).file()).endsWith("Stock.java");
        assertThat(errors.get(0).text()).contains("The table would be called ItemTable, but that name is taken.");
        assertThat(errors.get(0).text()).contains("The annotation is on shop.Stock.Item.");
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void aTableFromAJarIsReadByColumnAndFilled(Compiler compiler) throws Throwable {
        Build library = new Javac().compile("library.Item", """
            package library;
            @dev.mochiquery.MochiTable(index = "id") public record Item(long id, String name) {}
            """);
        Build build = compiler.withLibrary(library)
                .withOptions("-Amochi.explain=true")
                .compile("shop.Shop", HEADER + """
                    import java.util.List; import library.*;
                    public interface Shop {
                        @MochiTable record Line(Item item, ItemTable others) {}

                        @MochiQuery("from i in items where i.id == id select {id: i.id + 1, i.name}")
                        ItemTable next(ItemTable items, long id);

                        default Object run() {
                            ItemTable items = ItemTable.of(List.of(new Item(1, "a"), new Item(2, "b")));
                            return LineTable.of(List.of(new Line(items.get(0), next(items, 2))));
                        }
                    }
                    """);

        assertThat(build.problems()).isEmpty();
        assertThat(build.notes().toString()).contains("(from its index)");
        assertThat(build.call("shop.ShopImpl", "run").toString())
                .isEqualTo("[Line[item=Item[id=1, name=a], others=[Item[id=3, name=b]]]]");
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void aRecordMayHaveTwoHundredComponents(Compiler compiler) throws Throwable {
        List<String> types = List.of("Integer", "String", "java.math.BigDecimal", "java.time.LocalDate", "Boolean");
        List<String> values = List.of("7", "\"a\"", "java.math.BigDecimal.ONE", "java.time.LocalDate.EPOCH", "null");
        String shop = """
            public interface Shop {
                @MochiTable record Wide(%s) {}

                @MochiQuery("from w in wides where w.c195 > 0 select w") WideTable copy(WideTable wides);

                default Object run() {
                    var rows = java.util.List.of(new Wide(%s));
                    return copy(WideTable.of(rows)).equals(rows);
                }
            }
            """.formatted(twoHundred(i -> types.get(i % 5) + " c" + i), twoHundred(i -> values.get(i % 5)));

        assertThat(run(compiler, Map.of("Shop", shop))).isEqualTo("true");
    }

    private static String twoHundred(IntFunction<String> part) {
        return IntStream.range(0, 200).mapToObj(part).collect(joining(", "));
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void aTableWaitsForAComponentsGeneratedType(Compiler compiler) throws Throwable {
        assertThat(run(compiler, Map.of("Shop", """
            import java.util.List;
            public interface Shop {
                @MochiTable record Basket(Price price, List<Price> earlier, NoteTable notes) {}
                @MochiTable record Note(String text) {}

                @MochiRow @MochiQuery("{cents: n * 100}") Price price(int n);

                @MochiQuery("from b in baskets select b.price.cents + len(b.earlier) + len(b.notes)")
                List<Long> sums(BasketTable baskets);

                default Object run() {
                    NoteTable notes = NoteTable.of(List.of(new Note("a")));
                    return sums(BasketTable.of(List.of(new Basket(price(2), List.of(price(1)), notes))));
                }
            }
            """))).isEqualTo("[202]");
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void whatIsDeprecatedWarnsOfNothingInTheTable(Compiler compiler) throws Throwable {
        assertThat(run(
                        compiler,
                        Map.of(
                                "Old", "@Deprecated @MochiTable public record Old(int id) {}",
                                "Grade",
                                        "@Deprecated(forRemoval = true) public enum Grade { A; @MochiTable record Note(int id) {} }",
                                "Mark", """
                            @SuppressWarnings("removal") @MochiTable public record Mark(java.util.List<Grade> grades, int id) {
                                @Deprecated @Override public int id() { return id; }
                            }
                            """,
                                "Shop", """
                            @SuppressWarnings("deprecation")
                            public interface Shop {
                                @MochiQuery("from o in olds select o") java.util.List<Old> all(OldTable olds);

                                default Object run() { return all(OldTable.of(java.util.List.of(new Old(1)))); }
                            }
                            """)))
                .isEqualTo("[Old[id=1]]");
    }
}
