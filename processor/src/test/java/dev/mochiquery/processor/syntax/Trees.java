package dev.mochiquery.processor.syntax;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses texts, and prints their trees as {@code Node(part, part)}, so that a test fits on a line. */
final class Trees {
    private Trees() {}

    static Program parse(String text) {
        Report report = new Report();
        Optional<Program> program = Parser.parse(new QueryText(text), report);
        assertWithMessage("problems in: %s", text).that(report.problems()).isEmpty();
        return program.orElseThrow();
    }

    /** The declarations and then the result, with semicolons between them. */
    static String print(String text) {
        Program program = parse(text);
        List<Object> parts = new ArrayList<>(program.declarations());
        if (program.result() != null) {
            parts.add(program.result());
        }
        return join(parts, "; ") + (program.parallel() == null ? "" : " @parallel");
    }

    /** The text under every node that has a span, parents first. */
    static List<String> spans(Object node) {
        List<String> texts = new ArrayList<>();
        if (node instanceof List<?> list) {
            list.forEach(element -> texts.addAll(spans(element)));
        } else if (node instanceof Record record) {
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                Object value = read(record, component);
                if (value instanceof Span span) {
                    texts.add(0, span.text());
                } else {
                    texts.addAll(spans(value));
                }
            }
        }
        return texts;
    }

    private static String show(Object node) {
        if (node instanceof Expr.Name name) {
            return name.name();
        } else if (node instanceof Word word) {
            return word.text();
        } else if (node instanceof Expr.Literal literal) {
            return literal.value() instanceof String text
                    ? "'" + text + "'"
                    : literal.value().toString();
        } else if (node instanceof Expr.Binary binary) {
            return "(" + join(List.of(binary.left(), binary.operator().spelling(), binary.right()), " ") + ")";
        } else if (node instanceof Expr.Logical chain) {
            return "(" + join(chain.operands(), " " + chain.operator().spelling() + " ") + ")";
        } else if (node instanceof Expr.Labelled field) {
            return (field.label() == null ? "" : field.label().text() + ": ") + show(field.value());
        } else if (node instanceof TypeSyntax type) {
            return type.name()
                    + (type.arguments().isEmpty() ? "" : "<" + join(type.arguments(), ", ") + ">")
                    + (type.optional() ? "?" : "");
        } else if (node instanceof List<?> list) {
            return "[" + join(list, ", ") + "]";
        }
        return node instanceof Record record ? showRecord(record) : String.valueOf(node);
    }

    /** A flag shows as its name when it is set. A part that may be absent shows with its name when it is there. */
    private static String showRecord(Record record) {
        List<String> parts = new ArrayList<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Object value = read(record, component);
            if (value instanceof Boolean flag) {
                if (flag) {
                    parts.add(component.getName());
                }
            } else if (value != null && !(value instanceof Span) && !List.of().equals(value)) {
                boolean isNullable = component.getAnnotatedType().getAnnotations().length > 0;
                parts.add((isNullable ? component.getName() + "=" : "") + show(value));
            }
        }
        boolean isPlainWrapper = parts.size() == 1 && (record instanceof Clause.Source || record instanceof Clause.Key);
        return isPlainWrapper ? parts.get(0) : record.getClass().getSimpleName() + "(" + join(parts, ", ") + ")";
    }

    private static String join(List<?> nodes, String separator) {
        return nodes.stream().map(Trees::show).collect(joining(separator));
    }

    private static Object read(Record record, RecordComponent component) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
