package dev.mochiquery.tests.differential;

import java.util.List;

/** A source parameter, and the Java type in which it is passed. */
record Input(String name, Form form) {
    enum Form {
        LIST("java.util.List<Row>"),
        ARRAY("Row[]"),
        STREAM("java.util.stream.Stream<Row>");

        private final String javaType;

        Form(String javaType) {
            this.javaType = javaType;
        }
    }

    String declaration() {
        return form.javaType + " " + name;
    }

    Object argument(Dataset data) {
        List<Row> rows = data.tables().get(name);
        return switch (form) {
            case LIST -> rows;
            case ARRAY -> rows.toArray(Row[]::new);
            case STREAM -> rows.stream();
        };
    }
}
