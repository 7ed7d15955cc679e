package dev.mochiquery.io.json;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;

/** Where one of the formats differs from the others. The defaults are those of a text format. */
interface Syntax {
    StreamReadConstraints READ_LIMITS = StreamReadConstraints.builder()
            .maxNestingDepth(Limits.DEPTH)
            .maxStringLength(Limits.FIELD_SIZE)
            .maxNameLength(Limits.FIELD_SIZE)
            .maxNumberLength(Limits.DIGITS)
            .maxDocumentLength(-1)
            .maxTokenCount(-1)
            .build();

    StreamWriteConstraints WRITE_LIMITS =
            StreamWriteConstraints.builder().maxNestingDepth(Limits.DEPTH).build();

    RowSource read(Input input, ValueReader rows, Options options) throws IOException;

    JsonGenerator generator(Output output, Options options) throws IOException;

    /** As a message shows it. */
    String title();

    /** Whether a file with nothing in it has no rows, and is not just what is left of a file. */
    default boolean mayBeEmpty() {
        return false;
    }

    /** Whether a file is a series of documents, each of which may be a list of rows or empty. */
    default boolean hasDocuments() {
        return false;
    }

    /** Whether bytes are written as they are, and not in Base64. */
    default boolean isBinary() {
        return false;
    }

    /** Puts the number that the parser is at. */
    default void putNumber(JsonParser parser, Column column, Values into, int index) {
        WrittenNumbers.put(parser, column, into, index);
    }

    default void writeNotFinite(JsonGenerator out, double number) {
        out.writeNumber(number);
    }

    /** Whether {@code load} would refuse this text for its length. */
    default boolean isTooLong(String text) {
        return text.length() > Limits.FIELD_SIZE;
    }

    default void startRow(JsonGenerator out, boolean isFirst) {
        if (isFirst) {
            out.writeStartArray();
        }
    }

    default void endRows(JsonGenerator out, boolean isEmpty) {
        if (isEmpty) {
            out.writeStartArray();
        }
        out.writeEndArray();
    }
}
