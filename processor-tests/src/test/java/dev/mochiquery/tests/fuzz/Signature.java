package dev.mochiquery.tests.fuzz;

/** A method for a query to stand on. */
record Signature(String result, Parameters parameters) {
    /** Each list has the same names, so that a query that is valid with one is usually valid with the others. */
    enum Parameters {
        PLAIN("", """
                List<Order> orders, List<User> users, List<Long> ids, List<String> names, Map<String, Integer> stock,
                List<Pair<Integer, String>> pairs, int n, double x, BigDecimal d, String s, boolean flag,
                Optional<String> maybe, Object thing"""),
        ONE_SHOT("", """
                Stream<Order> orders, Iterator<User> users, LongStream ids, Iterable<String> names,
                SortedMap<String, Long> stock, Set<Pair<Double, String>> pairs, Long n, float x, BigInteger d, char s,
                Boolean flag, @Nullable String maybe, Comparable<?> thing"""),
        HINTED("<T extends Order>", """
                @Sorted(by = "userId") Collection<T> orders, @Sorted(by = "id") @Unique("id") User[] users,
                @Sorted int[] ids, @Nullable List<? extends String> names, Map<String, ? extends Short> stock,
                @Rows(5000) List<? extends Pair<? extends Long, String>> pairs, byte n, @Nullable Double x,
                BigDecimal d, String s, boolean flag, Optional<? extends String> maybe, T thing""");

        private final String typeVariables;
        private final String list;

        Parameters(String typeVariables, String list) {
            this.typeVariables = typeVariables;
            this.list = list;
        }
    }

    String interfaceName() {
        return "Q" + result.replace("[]", "Array").replaceAll("\\W", "") + parameters;
    }

    String declaration() {
        return "interface %s extends Shop { %s %s run(%s); }\n"
                .formatted(interfaceName(), parameters.typeVariables, result, parameters.list);
    }

    @Override
    public String toString() {
        return result + " run(" + parameters + ")";
    }
}
