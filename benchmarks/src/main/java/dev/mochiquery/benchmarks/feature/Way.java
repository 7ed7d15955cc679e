package dev.mochiquery.benchmarks.feature;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** A way to call a query: the kind of source that its trips come from, or the kind of result that its rows go to. */
public enum Way {
    LIST("List", "List<Trip>", "firm.trips()"),
    ARRAY("array", "Trip[]", "firm.tripArray()"),
    ITERATOR("Iterator", "Iterator<Trip>", "firm.trips().iterator()"),
    STREAM("Stream", "Stream<Trip>", "firm.trips().stream()"),
    TABLE("table", "TripTable", "firm.tripTable()"),
    PARALLEL("@parallel", "List<Trip>", "firm.trips()"),
    TO_ARRAY("to array", "%s[]", "Arrays.asList(%s)"),
    TO_ITERATOR("to Iterator", "Iterator<%s>", "Way.drained(%s)"),
    TO_STREAM("to Stream", "Stream<%s>", "%s.toList()");

    private static final String LIST_OF = "List<";

    public final String label;
    private final String type;
    private final String code;

    Way(String label, String type, String code) {
        this.label = label;
        this.type = type;
        this.code = code;
    }

    public static List<Way> suiting(Feature feature) {
        return Stream.of(values()).filter(way -> way.suits(feature)).toList();
    }

    private boolean suits(Feature feature) {
        if (isResult()) {
            return feature.result().startsWith(LIST_OF);
        }
        return this == LIST || feature.text().contains("trips");
    }

    String text(Feature feature) {
        return this == PARALLEL ? feature.text() + " @parallel" : feature.text();
    }

    String tripsType() {
        return isResult() ? LIST.type : type;
    }

    String tripsArgument() {
        return isResult() ? LIST.code : code;
    }

    String resultType(Feature feature) {
        String result = feature.result();
        return isResult() ? type.formatted(result.substring(LIST_OF.length(), result.length() - 1)) : result;
    }

    /** Code that reads what a call returns to its end, into what the peers return. */
    String consuming(String call) {
        return isResult() ? code.formatted(call) : call;
    }

    private boolean isResult() {
        return compareTo(TO_ARRAY) >= 0;
    }

    public static <T> List<T> drained(Iterator<T> rows) {
        List<T> all = new ArrayList<>();
        rows.forEachRemaining(all::add);
        return all;
    }
}
