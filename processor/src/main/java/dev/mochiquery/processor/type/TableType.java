package dev.mochiquery.processor.type;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/** A class that {@code @MochiTable} generates. */
public record TableType(ClassName name, JavaClass record, List<TableColumn> columns) {
    private static final ClassName TABLE = ClassName.get("dev.mochiquery.runtime", "Table");

    public static TableType ofRecord(JavaClass record) {
        ClassName name = (ClassName) record.name();
        List<String> indexed = record.tableIndexes().orElse(List.of());
        return new TableType(
                ClassName.get(name.packageName(), name.simpleName() + "Table"),
                record,
                record.components().stream()
                        .map(component -> new TableColumn(component, indexed.contains(component.name())))
                        .toList());
    }

    /** Empty for any other type, also for a mere supertype of a table. */
    public static Optional<TableType> of(Shape shape) {
        JavaClass list = Type.of(shape).javaClass();
        JavaClass record = shape instanceof Shape.ListOf rows ? rows.element().javaClass() : null;
        if (list == null
                || record == null
                || !(list.name() instanceof ClassName && record.name() instanceof ClassName)) {
            return Optional.empty();
        }
        return list.argumentOf(TABLE).map(unused -> ofRecord(record)).filter(table -> table.name.equals(list.name()));
    }

    public Optional<TableColumn> column(String component) {
        return columns.stream()
                .filter(column -> column.name().equals(component))
                .findFirst();
    }

    public ClassName builder() {
        return name.nestedClass("Builder");
    }
}
