package dev.mochiquery.io;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Bound;
import dev.mochiquery.runtime.MochiQueryException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a query says after {@code with}, and what its plan adds. Generated code sets them, and none leaves an option
 * unset. A format reads them, and gets a {@link BadFile} for one that makes no sense.
 */
public final class Options {
    private @Nullable String format;
    private @Nullable String delimiter;
    private boolean hasHeader = true;
    private @Nullable String charset;
    private @Nullable String dateFormat;
    private @Nullable String decimal;
    private @Nullable String formulas;
    private @Nullable String compression;
    private final Map<String, String> columns = new HashMap<>();
    private @Nullable Consumer<? super MochiQueryException> onError;
    private @Nullable BitSet used;
    private final List<Bound> bounds = new ArrayList<>();

    public Options() {}

    public Options format(@Nullable String name) {
        format = name;
        return this;
    }

    public Optional<String> format() {
        return Optional.ofNullable(format).map(name -> name.toLowerCase(Locale.ROOT));
    }

    public Options delimiter(@Nullable String character) {
        delimiter = character;
        return this;
    }

    public Optional<Character> delimiter() {
        if (delimiter != null && (delimiter.length() != 1 || "\"\r\n".contains(delimiter))) {
            throw invalid("delimiter", delimiter, "one character, and no quote or line end");
        }
        return Optional.ofNullable(delimiter).map(text -> text.charAt(0));
    }

    public Options header(@Nullable Boolean isThere) {
        hasHeader = isThere == null || isThere;
        return this;
    }

    public boolean hasHeader() {
        return hasHeader;
    }

    public Options charset(@Nullable String name) {
        charset = name;
        return this;
    }

    public Charset charset() {
        try {
            return charset == null ? StandardCharsets.UTF_8 : Charset.forName(charset);
        } catch (IllegalArgumentException unknown) {
            throw invalid("charset", charset, "the name of one, such as windows-1252");
        }
    }

    public Options dateFormat(@Nullable String pattern) {
        dateFormat = pattern;
        return this;
    }

    /** A valid pattern for {@link DateTimeFormatter}. */
    public Optional<String> dateFormat() {
        try {
            return Optional.ofNullable(dateFormat).filter(pattern -> DateTimeFormatter.ofPattern(pattern) != null);
        } catch (IllegalArgumentException bad) {
            throw invalid("date_format", dateFormat, "a DateTimeFormatter pattern, such as dd/MM/yyyy");
        }
    }

    public Options decimal(@Nullable String mark) {
        decimal = mark;
        return this;
    }

    /** A point or a comma. */
    public Optional<Character> decimal() {
        return oneOf("decimal", decimal, ".", ",").map(mark -> mark.charAt(0));
    }

    public Options formulas(@Nullable String treatment) {
        formulas = treatment;
        return this;
    }

    public boolean keepsFormulas() {
        return oneOf("formulas", formulas, "keep", "escape").equals(Optional.of("keep"));
    }

    public Options compression(@Nullable String codec) {
        compression = codec;
        return this;
    }

    boolean asksForCompression() {
        return compression != null && !compression.equalsIgnoreCase("none");
    }

    /** One of the codecs that the format has, which are in lower case. */
    public Optional<String> compressionAmong(String... codecs) {
        return oneOf("compression", compression == null ? null : compression.toLowerCase(Locale.ROOT), codecs);
    }

    /** Gives one of the row's own fields another name in the file. */
    public Options column(String field, @Nullable String nameInFile) {
        if (nameInFile != null) {
            columns.put(field, nameInFile);
        }
        return this;
    }

    public String nameInFile(String field) {
        return columns.getOrDefault(field, field);
    }

    /** Whether the option gives this name to a field. */
    public boolean namesColumn(String nameInFile) {
        return columns.containsValue(nameInFile);
    }

    void requireDistinctColumns(DataType rows) {
        Set<String> names = new HashSet<>();
        for (Field field : rows.fields()) {
            String name = nameInFile(field.name());
            if (!names.add(name)) {
                throw new BadFile("the option columns gives two columns one name, '" + name + "'");
            }
        }
    }

    public Options onError(@Nullable Consumer<? super MochiQueryException> handler) {
        onError = handler;
        return this;
    }

    @Nullable
    Consumer<? super MochiQueryException> onError() {
        return onError;
    }

    /** Whether anything reads on after a bad row. */
    public boolean handlesErrors() {
        return onError != null;
    }

    /** Says that the query reads no other fields of a row than those at these positions. */
    public Options only(int... fields) {
        BitSet some = new BitSet();
        for (int field : fields) {
            some.set(field);
        }
        used = some;
        return this;
    }

    public boolean isUsed(int field) {
        return used == null || used.get(field);
    }

    /** Says that the query drops each row that fails this comparison, which none always fails. */
    public Options where(int field, String comparison, @Nullable Comparable<?> value) {
        if (value != null) {
            bounds.add(new Bound(field, comparison, value));
        }
        return this;
    }

    /** A format may leave out rows that fail any of these. A handler of errors is owed every row, so it rules that out. */
    public List<Bound> bounds() {
        return onError == null ? List.copyOf(bounds) : List.of();
    }

    private static Optional<String> oneOf(String option, @Nullable String value, String... allowed) {
        if (value != null && !List.of(allowed).contains(value)) {
            throw invalid(option, value, "'" + String.join("' or '", allowed) + "'");
        }
        return Optional.ofNullable(value);
    }

    private static BadFile invalid(String option, @Nullable String value, String wanted) {
        return new BadFile("the option " + option + " must be " + wanted + ", but it is '" + value + "'");
    }
}
