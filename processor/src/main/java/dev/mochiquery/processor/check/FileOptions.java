package dev.mochiquery.processor.check;

import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.FileProblems;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.FileOption;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.type.FileType;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.nio.charset.Charset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks what follows {@code with}. A value may be any expression, and a literal is checked now. */
final class FileOptions {
    /** An option whose value is a string. {@code wanted} completes "must be". */
    private record Text(String wanted, Predicate<String> accepts) {
        Text inAnyCase() {
            return new Text(wanted, text -> accepts.test(text.toLowerCase(Locale.ROOT)));
        }
    }

    private static final Map<String, Text> TEXTS = Map.of(
            "format",
            new Text(
                    "one of " + String.join(", ", FileFormats.ALL),
                    name -> FileFormats.ALL.contains(FileFormats.named(name))),
            "delimiter",
            new Text(
                    "one character, and no quote or line end", text -> text.matches("[^\"\r\n]") && text.length() == 1),
            "charset",
            new Text("the name of one, such as windows-1252", Charset::isSupported),
            "date_format",
            new Text(
                    "a DateTimeFormatter pattern, such as dd/MM/yyyy",
                    pattern -> DateTimeFormatter.ofPattern(pattern) != null),
            "decimal",
            oneOf(".", ","),
            "formulas",
            oneOf("keep", "escape"),
            "compression",
            oneOf("none", "snappy", "gzip", "deflate", "zstd", "lz4", "bzip2", "xz")
                    .inAnyCase());

    private static final List<String> SHARED =
            List.of("format", "delimiter", "header", "charset", "date_format", "decimal", "columns", "formulas");

    private final Checker checker;
    private final boolean loads;
    private final FileType rows;
    private final List<FileOption> options = new ArrayList<>();

    FileOptions(Checker checker, boolean loads, FileType rows) {
        this.checker = checker;
        this.loads = loads;
        this.rows = rows;
    }

    private static Text oneOf(String... values) {
        return new Text("'" + String.join("' or '", values) + "'", List.of(values)::contains);
    }

    List<FileOption> check(@Nullable Expr written, Scope scope) {
        if (written != null) {
            entriesOf(checker.check(written, scope), written.span()).forEach(entry -> add(entry, written.span()));
        }
        return options;
    }

    private List<Term.RecordOf.Entry> entriesOf(Term value, Span span) {
        if (value instanceof Term.RecordOf literal) {
            return literal.entries();
        }
        if (!value.type().isError()) {
            checker.fail(FileProblems.optionsNotLiteral(span));
        }
        return List.of();
    }

    private void add(Term.RecordOf.Entry entry, Span whole) {
        List<String> known = Terms.concat(SHARED, List.of(loads ? "on_error" : "compression"));
        String name = entry.name();
        Term value = name.equals("charset") && entry.value().type().is(Charset.class)
                ? FieldAccess.find(entry.value(), "name").orElseThrow()
                : entry.value();
        Span span = entry.origin().orElse(whole);
        if (!known.contains(name)) {
            checker.fail(FileProblems.unknownOption(entry.label().orElse(whole), loads ? "load" : "save", name, known));
        } else if (name.equals("columns")) {
            entriesOf(value, span).forEach(column -> addColumn(column, span));
        } else if (!value.type().isError()) {
            String wanted = whatIsWanted(name, value);
            if (wanted != null) {
                checker.fail(FileProblems.badOption(span, name, wanted));
            }
            options.add(new FileOption(Names.toJava(name), List.of(value)));
        }
    }

    /** Null if the value will do. */
    private @Nullable String whatIsWanted(String name, Term value) {
        if (value.type().is(Shape.Basic.NONE)) {
            return null;
        } else if (name.equals("header")) {
            return value.type().is(Shape.Basic.BOOL) ? null : "true or false";
        } else if (name.equals("on_error")) {
            return isHandler(value.type()) ? null : "a Consumer<MochiQueryException>";
        }
        Text text = Objects.requireNonNull(TEXTS.get(name));
        try {
            boolean isValid = value.type().is(Shape.Basic.STRING)
                    && literalOf(value).map(text.accepts()::test).orElse(true);
            return isValid ? null : text.wanted();
        } catch (IllegalArgumentException malformed) {
            return text.wanted();
        }
    }

    static Optional<String> literalOf(Term value) {
        return Terms.bare(value) instanceof Term.Constant constant && constant.value() instanceof String text
                ? Optional.of(text)
                : Optional.empty();
    }

    private boolean isHandler(Type type) {
        JavaClass handler = type.javaClass();
        JavaClass exception =
                checker.world.findType(RuntimeClass.EXCEPTION.canonicalName()).orElseThrow();
        return handler != null && checker.world.isConsumerOf(handler, exception);
    }

    private void addColumn(Term.RecordOf.Entry column, Span whole) {
        List<String> fields = Terms.each(rows.parts(), FileType.Part::name);
        Optional<String> field = Names.match(column.name(), fields);
        if (field.isEmpty()) {
            String owner =
                    rows.type().javaClass() == null ? "The row" : rows.type().toString();
            checker.fail(NameProblems.unknownField(column.label().orElse(whole), owner, column.name(), fields));
        } else if (!column.value().type().is(Shape.Basic.STRING)
                && !column.value().type().is(Shape.Basic.NONE)) {
            checker.wrongType(column.value(), column.origin().orElse(whole), "A column's name", "a string");
        } else {
            options.add(new FileOption("column", List.of(new Term.Constant(field.get(), Type.STRING), column.value())));
        }
    }
}
