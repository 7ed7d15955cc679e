package dev.mochiquery.io.json;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.RowSource;
import java.io.EOFException;
import java.io.IOException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The rows of a file that is one list of them, or has them one after another. */
final class TokenSource implements RowSource {
    private final JsonParser parser;
    private final Syntax syntax;
    private final ValueReader rows;
    private boolean hasStarted;
    private boolean isInList;
    private boolean isInBadRow;
    private long count;

    /** Negative in a binary format. */
    private int rowLine = -1;

    private String position = "";

    TokenSource(JsonParser parser, Syntax syntax, ValueReader rows) {
        this.parser = parser;
        this.syntax = syntax;
        this.rows = rows;
    }

    @Override
    public boolean next(Values row) throws IOException {
        try {
            if (isInBadRow) {
                isInBadRow = false;
                Tokens.skipToDepth(parser, isInList ? 1 : 0);
            }
            if (findRow()) {
                count++;
                rowLine = parser.currentTokenLocation().getLineNr();
                rows.readRow(parser, row);
                return true;
            }
        } catch (BadRow bad) {
            isInBadRow = true;
            // The end of a YAML map is on the line of whatever follows it.
            int line = parser.hasToken(JsonToken.END_OBJECT)
                    ? rowLine
                    : parser.currentTokenLocation().getLineNr();
            position = line < 0 ? "row " + count : "line " + line + (isInList ? ", row " + count : "");
            throw bad;
        } catch (RuntimeException failure) {
            throw unreadable(failure);
        }
        position = "";
        return false;
    }

    /** Moves to the first token of the next row. */
    private boolean findRow() {
        while (true) {
            JsonToken token = parser.nextToken();
            boolean isFirst = !hasStarted;
            hasStarted = true;
            if (token == null) {
                if (isFirst && !syntax.mayBeEmpty()) {
                    throw new BadFile("the file is empty. With no rows, it would still hold an empty list");
                }
                return false;
            } else if (isInList) {
                if (token != JsonToken.END_ARRAY) {
                    return true;
                }
                isInList = false;
                if (!syntax.hasDocuments() && parser.nextToken() != null) {
                    throw new BadFile("there is more after the end of the list of rows");
                }
            } else if (token == JsonToken.START_ARRAY && (isFirst || syntax.hasDocuments())) {
                isInList = true;
            } else if (isFirst && token.isScalarValue() && !isEmptyDocument(token)) {
                throw new BadFile("this is no list of rows in " + syntax.title() + ", as it starts with "
                        + Tokens.describe(parser) + ". If it has another format, name that with the option format");
            } else if (!isEmptyDocument(token)) {
                return true;
            }
        }
    }

    private boolean isEmptyDocument(JsonToken token) {
        return token == JsonToken.VALUE_NULL && syntax.hasDocuments();
    }

    /** A damaged file can make the libraries throw more than their own exceptions. */
    private BadFile unreadable(RuntimeException failure) throws IOException {
        // The stream is read ahead of the parser, so where it failed is not known.
        position = "";
        Problems.throwIfFromStream(failure);
        int line = Problems.lineOf(failure);
        line = line > 0 ? line : parser.currentTokenLocation().getLineNr();
        if (syntax.isBinary()) {
            position = "byte " + parser.currentLocation().getByteOffset();
        } else if (line > 0 && !Problems.isAhead(failure)) {
            position = "line " + line;
        }
        if (Problems.isEarlyEnd(failure)) {
            throw new EOFException();
        }
        boolean startsEarlier = rowLine > 0
                && rowLine < line
                && !isInList
                && !parser.streamReadContext().inRoot()
                && !syntax.hasDocuments();
        return new BadFile(
                Problems.describe(failure, syntax) + (startsEarlier ? ". The row starts on line " + rowLine : ""),
                failure instanceof BadFile ? null : failure);
    }

    @Override
    public String position() {
        return position;
    }

    @Override
    public void close() {
        parser.close();
    }
}
