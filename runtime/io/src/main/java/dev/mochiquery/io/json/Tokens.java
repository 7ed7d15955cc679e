package dev.mochiquery.io.json;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Limits;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.dataformat.cbor.CBORSimpleValue;

/** Takes or skips tokens within the limits, which Jackson does not apply to bytes or to strings that it skips. */
final class Tokens {
    private Tokens() {}

    /** Moves from the first token of a value to its last. */
    static void skipValue(JsonParser parser) {
        if (parser.currentToken().isStructStart()) {
            skipToDepth(parser, depth(parser) - 1);
        } else {
            checkSize(parser);
        }
    }

    static int depth(JsonParser parser) {
        return parser.streamReadContext().getNestingDepth();
    }

    /** Moves on until only this many lists and maps are open. */
    static void skipToDepth(JsonParser parser, int depth) {
        while (depth(parser) > depth) {
            next(parser);
            checkSize(parser);
        }
    }

    /** The next token, where there must be one. */
    static JsonToken next(JsonParser parser) {
        JsonToken token = parser.nextToken();
        if (token == null) {
            throw new UnexpectedEndOfInputException(parser, null, "Unexpected end-of-input");
        }
        return token;
    }

    private static void checkSize(JsonParser parser) {
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
            parser.streamReadConstraints().validateStringLength(parser.getStringLength());
        } else if (parser.hasToken(JsonToken.VALUE_EMBEDDED_OBJECT)) {
            bytes(parser);
        }
    }

    /** The bytes that the parser is at, or null if it is at one of CBOR's unassigned simple values. */
    static byte @Nullable [] bytes(JsonParser parser) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] more, int offset, int length) {
                if (length > Limits.FIELD_SIZE - count) {
                    throw new BadFile(Limits.TOO_LONG);
                }
                super.write(more, offset, length);
            }
        };
        parser.readBinaryValue(bytes);
        return bytes.size() == 0 && parser.getEmbeddedObject() instanceof CBORSimpleValue ? null : bytes.toByteArray();
    }

    /** The value that the parser is at, as a message shows it. */
    static String describe(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_ARRAY -> "a list";
            case START_OBJECT -> "an object";
            case VALUE_NULL -> "null";
            case VALUE_EMBEDDED_OBJECT -> "binary data";
            default -> BadRow.quoted(parser.getString());
        };
    }
}
