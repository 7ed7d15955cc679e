package dev.mochiquery.io.csv;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.ColumnNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the header and the separator: the first line, and the way to split it, that names the most of the record's fields.
 * The unused fields count too, so that all queries over one file see the same rows.
 */
final class LayoutFinder {
    /** Starts the line by which a file tells Excel its separator. */
    static final String DECLARATION = "sep=";

    static final String SEPARATORS = ",;\t|";

    private static final int MAX_TITLE_LINES = 200;

    private final Lookahead text;
    private final Column rows;
    private final Options options;
    private final int firstLine;
    private final List<Character> separators;

    LayoutFinder(Lookahead text, Column rows, Options options, char usualSeparator) {
        this.text = text;
        this.rows = rows;
        this.options = options;
        Optional<Character> declared = declaredIn(text.line(0));
        firstLine = declared.isPresent() ? 1 : 0;
        separators = options.delimiter().or(() -> declared).map(List::of).orElseGet(() -> startingWith(usualSeparator));
    }

    private static List<Character> startingWith(char usual) {
        List<Character> all = new ArrayList<>(List.of(usual));
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            if (separator != usual) {
                all.add(separator);
            }
        }
        return all;
    }

    private static Optional<Character> declaredIn(@Nullable String line) {
        boolean declares = line != null
                && line.regionMatches(true, 0, DECLARATION, 0, DECLARATION.length())
                && line.substring(DECLARATION.length()).matches("[^\"\r\n][\r\n]*");
        return line != null && declares ? Optional.of(line.charAt(DECLARATION.length())) : Optional.empty();
    }

    Layout find() throws IOException {
        if (text.startsWith("PK\3\4")) {
            throw new BadFile("this is a zip archive, such as an Excel workbook. Save or extract it as CSV");
        }
        String start = text.line(0);
        if (options.hasHeader() && start != null && start.indexOf(0) >= 0) {
            throw new BadFile("it has zero bytes, so it is not text, or is in another charset."
                    + " If it is UTF-16, say so, as in with {charset: 'UTF-16LE'}");
        }
        return options.hasHeader() ? byHeader() : byPosition();
    }

    private Layout byPosition() {
        int fields = rows.parts().size();
        char best = separatorFor(fields);
        return new Layout(
                best,
                firstLine,
                fields,
                List.of(),
                IntStream.range(0, fields).boxed().toList());
    }

    /** With no names to go by, the separator is the one that gives a cell for each field, or else the most cells. */
    private char separatorFor(int fields) {
        List<EarlyRow> splits = separators.stream()
                .flatMap(separator -> EarlyRow.from(text, firstLine, separator, 1).stream())
                .toList();
        List<EarlyRow> fitting =
                splits.stream().filter(row -> row.width() == fields).toList();
        // A name that ends in .tsv tells the separator, as .csv does not.
        if (fields > 1
                && fitting.size() > 1
                && !(separators.get(0) == '\t' && fitting.get(0).separator() == '\t')) {
            return onlyUnquoted(fitting);
        }
        return fitting.stream()
                .findFirst()
                .or(() -> splits.stream().max(Comparator.comparingInt(EarlyRow::width)))
                .map(EarlyRow::separator)
                .orElse(separators.get(0));
    }

    private char onlyUnquoted(List<EarlyRow> splits) {
        int line = splits.get(0).line();
        int end = splits.stream().mapToInt(EarlyRow::nextLine).max().orElseThrow();
        String unquoted = IntStream.range(line, end)
                .mapToObj(text::line)
                .collect(Collectors.joining())
                .replaceAll("\"[^\"]*\"", "");
        List<EarlyRow> left = splits.stream()
                .filter(row -> unquoted.indexOf(row.separator()) >= 0)
                .toList();
        if (left.size() != 1) {
            throw new BadFile("line " + (line + 1)
                    + " has a cell for each field with more than one separator. Say which, with "
                    + splits.stream()
                            .map(row -> "{delimiter: '" + (row.separator() == '\t' ? "\\t" : row.separator()) + "'}")
                            .collect(Collectors.joining(" or ")));
        }
        return left.get(0).separator();
    }

    private Layout byHeader() throws IOException {
        HeaderCandidate best = null;
        List<HeaderCandidate> naming = new ArrayList<>();
        int titles = 0;
        for (int line = firstLine;
                titles <= MAX_TITLE_LINES
                        && (best == null
                                || best.isLabelled()
                                || best.named() < rows.parts().size());
                line++) {
            String content = text.line(line);
            if (content == null) {
                // The header may be what could not be read.
                text.throwAnyFailure();
                break;
            } else if (content.isBlank()) {
                continue;
            }
            titles++;
            for (char separator : separators) {
                // A quote may carry the row on to a line that has the separator.
                boolean isWorthTrying =
                        separator == separators.get(0) || content.indexOf(separator) >= 0 || content.contains("\"");
                EarlyRow row = isWorthTrying ? EarlyRow.at(text, line, separator) : null;
                if (row == null || row.filledWidth() == 0) {
                    continue;
                }
                HeaderCandidate candidate = asHeader(row);
                if (candidate.named() > 0) {
                    naming.add(candidate);
                }
                if (best == null || candidate.beats(best)) {
                    best = candidate;
                }
            }
        }
        if (best == null) {
            throw new BadFile(
                    text.hasEnded()
                            ? "the file is empty: it does not even have a header"
                            : "its first line is too long to be a header");
        }
        if (best.named() > 0) {
            RivalHeaders rivals = new RivalHeaders(text, best);
            rivals.refuseAbove(naming);
            rivals.refuseBelow(this::asHeader);
        } else if (!rows.parts().isEmpty()) {
            throw noHeader(best.names());
        }
        EarlyRow header = best.row();
        return new Layout(
                header.separator(),
                header.nextLine(),
                RowWidth.under(header, text),
                header.cells(),
                placesIn(best.names()));
    }

    private HeaderCandidate asHeader(EarlyRow row) {
        return HeaderCandidate.of(row, rows.names(), options);
    }

    private List<Integer> placesIn(List<String> names) {
        int[] places = rows.names().positionsIn(names);
        for (int place = 0; place < names.size(); place++) {
            int field = rows.names().fieldFor(names.get(place));
            if (field != ColumnNames.ABSENT && places[field] == ColumnNames.ABSENT) {
                places[field] = place;
            }
        }
        return Arrays.stream(places).boxed().toList();
    }

    private BadFile noHeader(List<String> firstRow) {
        List<String> fields = rows.parts().stream().map(Column::name).toList();
        return new BadFile("no header names any of the columns " + ColumnNames.listed(fields) + ". The first row has "
                + ColumnNames.listed(firstRow) + ". If the file has no header, say with {header: false}; if it has"
                + " other names, {columns: {" + fields.get(0)
                + ": 'Its name'}}; if another separator, {delimiter: '~'}");
    }
}
