package dev.mochiquery.processor.host;

import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.TableProblems;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.TableType;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads a record that is annotated {@code @MochiTable}. */
public final class TableReader {
    /** A record that can have a table. */
    public record Declared(
            TableType table, TypeElement element, boolean isPublic, Lints lints, Set<String> hidingNames) {}

    private TableReader() {}

    /** Empty after a problem. Throws {@link Unresolved} if a component's type is not there yet. */
    public static Optional<Declared> read(Round round, TypeElement element, Consumer<Problem> problems) {
        JavaTypes javaTypes = new JavaTypes(round, element, null);
        String name = element.getQualifiedName().toString();
        String obstacle = obstacle(element, javaTypes);
        if (obstacle != null) {
            problems.accept(TableProblems.cannotHaveTable(name, obstacle));
            return Optional.empty();
        }
        JavaClass record =
                Objects.requireNonNull(javaTypes.of(element.asType()).type().javaClass());
        TableType table = TableType.ofRecord(record);
        for (TableColumn column : table.columns()) {
            Optional<String> hidden = column.type().type().hiddenPart();
            if (hidden.isPresent()) {
                problems.accept(TableProblems.cannotHaveTable(
                        name, "the type of its component " + column.name() + " is private"));
                return Optional.empty();
            }
        }
        for (String indexed : record.tableIndexes().orElseThrow()) {
            Optional<TableColumn> column = table.column(indexed);
            if (column.isEmpty()) {
                problems.accept(TableProblems.unknownIndex(
                        record.toString(),
                        indexed,
                        table.columns().stream().map(TableColumn::name).toList()));
            } else if (!column.get().hasCloseKeys()) {
                problems.accept(TableProblems.cannotIndex(
                        name, indexed, column.get().type().toString()));
            }
        }
        return Optional.of(new Declared(
                table, element, isPublic(element), javaTypes.lints, round.hidingNamesIn(Round.packageOf(element))));
    }

    private static @Nullable String obstacle(TypeElement element, JavaTypes javaTypes) {
        if (element.getKind() != ElementKind.RECORD) {
            return "it is not a record";
        } else if (!element.getTypeParameters().isEmpty()) {
            return "it is generic";
        } else if (element.getRecordComponents().isEmpty()) {
            return "it has no components";
        } else if (element.getQualifiedName().contentEquals("Builder")) {
            return "the table's own Builder would hide it. Rename it, or put it in a package";
        }
        return javaTypes.access.allows(element) ? null : "it is private";
    }

    private static boolean isPublic(Element element) {
        return !(element instanceof TypeElement)
                || (element.getModifiers().contains(Modifier.PUBLIC) && isPublic(Round.parentOf(element)));
    }
}
