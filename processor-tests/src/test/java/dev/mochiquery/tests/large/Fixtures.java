package dev.mochiquery.tests.large;

import static dev.mochiquery.tests.large.LargeQuery.repeat;

/** The source of the types and the data that large queries read. */
final class Fixtures {
    static final int FIELDS = 500;

    private Fixtures() {}

    /** What field {@code i} holds in the row with this seed. Even fields are longs, and odd ones strings. */
    static Object fieldValue(int field, long seed) {
        return field % 2 == 0 ? (Object) (seed + field) : "s" + (seed + field);
    }

    private static String typeOf(int field) {
        return field % 2 == 0 ? "long" : "String";
    }

    private static String expressionOf(int field) {
        return (field % 2 == 0 ? "seed + %d" : "\"s\" + (seed + %d)").formatted(field);
    }

    /** The nodes are a ring of 0, 1 and 2, and 3, which leads nowhere. The wide rows have the seeds 2, 1 and 2. */
    static String source() {
        String fields = repeat(FIELDS, "\n", i -> """
                private %1$s f%2$d;
                public %1$s getF%2$d() { return f%2$d; }
                public void setF%2$d(%1$s value) { f%2$d = value; }""".formatted(typeOf(i), i));
        return """
                package large;
                import java.math.*;
                import java.time.*;
                import java.util.*;
                import java.util.stream.*;
                public class Fixtures {
                    public enum Code { %s }
                    public record Node(long id, long next, String name, String nextName) {}
                    public record Item(long id, String name, BigDecimal price, LocalDate day, Code code) {}
                    public record Part(%s) {}
                    public record Whole(Part p0, Part p1, Part p2, Part p3, Part p4) {}
                    public static class Bean {
                        %s
                        @Override public String toString() { return Arrays.toString(new Object[] {%s}); }
                    }
                    public static class Built {
                        private final List<Object> values = new ArrayList<>();
                        private Built() {}
                        public static Builder builder() { return new Builder(); }
                        public static class Builder {
                            private final Built built = new Built();
                            %s
                            public Built build() { return built; }
                        }
                        @Override public String toString() { return values.toString(); }
                    }
                    static Bean bean(long seed) { Bean bean = new Bean(); %s return bean; }
                    static Part part(long seed) { return new Part(%s); }
                    static Whole whole(long s) {
                        return new Whole(part(s), part(s + 100), part(s + 200), part(s + 300), part(s + 400));
                    }
                    static List<Bean> beans() { return List.of(bean(2), bean(1), bean(2)); }
                    static java.io.Writer out() { return new java.io.StringWriter(); }
                    static java.io.Reader csv() {
                        return new java.io.StringReader(IntStream.range(0, 3)
                                .mapToObj(row -> IntStream.range(0, 500)
                                        .mapToObj(i -> row == 0 ? "f" + i : (i %% 2 == 0 ? "" : "s") + (i + row))
                                        .collect(Collectors.joining(",")))
                                .collect(Collectors.joining("\\n")));
                    }
                    static List<Whole> wholes() { return List.of(whole(2), whole(1), whole(2)); }
                    static List<Node> nodes() {
                        return Stream.of(0, 1, 2, 3)
                                .map(i -> new Node(i, i < 3 ? (i + 1) %% 3 : 9, "n" + i, "n" + (i < 3 ? (i + 1) %% 3 : 9)))
                                .toList();
                    }
                    static List<Item> items() {
                        return Stream.of(0, 3, 4998, 9998, 10000)
                                .map(i -> new Item(i, "n" + i, BigDecimal.valueOf(i, 1), LocalDate.ofEpochDay(i),
                                        Code.values()[i %% 499]))
                                .toList();
                    }
                    static List<Long> xs() { return List.of(1L, 2L, 700L, 9000L); }
                    static long x() { return 3; }
                    static String s() { return "s"; }
                    static String show(Object value) {
                        return String.valueOf(value instanceof Stream<?> rows ? rows.toList() : value);
                    }
                }
                """.formatted(
                        repeat(FIELDS, ", ", i -> "C" + i),
                        repeat(100, ", ", i -> typeOf(i) + " f" + i),
                        fields,
                        repeat(FIELDS, ", ", i -> "f" + i),
                        repeat(
                                FIELDS,
                                "\n",
                                i -> "public Builder f%d(%s value) { built.values.add(value); return this; }"
                                        .formatted(i, typeOf(i))),
                        repeat(FIELDS, " ", i -> "bean.f%d = %s;".formatted(i, expressionOf(i))),
                        repeat(100, ", ", Fixtures::expressionOf));
    }
}
