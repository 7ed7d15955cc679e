package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import dev.mochiquery.tests.harness.Build;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A columnar table of {@link Row}'s components. The tests are built without the processor, so each has its own record. */
enum Layout {
    PLAIN("PlainRow", ""),
    SOME_INDEXES("KeyedRow", "\"w\", \"s\""),
    ALL_INDEXES("IndexedRow", "\"i\", \"w\", \"n\", \"s\", \"b\", \"c\", \"t\"");

    private final String recordName;
    private final String indexes;

    Layout(String recordName, String indexes) {
        this.recordName = recordName;
        this.indexes = indexes;
    }

    /** The records, by class name. */
    static Map<String, String> sources() {
        Map<String, String> sources = new TreeMap<>();
        for (Layout layout : values()) {
            sources.put("generated." + layout.recordName, layout.source());
        }
        return sources;
    }

    String tableName() {
        return recordName + "Table";
    }

    Object tableOf(List<Row> rows, Build build) throws Throwable {
        return build.call("generated." + recordName, "tableOf", rows);
    }

    private String source() {
        String components = Arrays.stream(Row.class.getRecordComponents())
                .map(each -> each.getGenericType().getTypeName().replace('$', '.') + " " + each.getName())
                .collect(joining(", "));
        String values =
                Field.ALL.stream().map(field -> "row." + field.name() + "()").collect(joining(", "));
        return """
                package generated;
                @dev.mochiquery.MochiTable(index = {%2$s})
                public record %1$s(%3$s) {
                    public static %1$sTable tableOf(java.util.List<%4$s> rows) {
                        return %1$sTable.of(rows.stream().map(row -> new %1$s(%5$s)).toList());
                    }
                }
                """.formatted(recordName, indexes, components, Row.class.getName(), values);
    }
}
