package dev.mochiquery.io.csv;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.text.Spaces;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;

/** What it takes for text to come back from a cell as it went in. */
final class TextCells {
    private static final char FIRST_BEYOND_ASCII = 0x80;

    private final CharsetEncoder encoder;
    private final char firstDoubtful;
    private final boolean escapesFormulas;

    TextCells(Options options) {
        encoder = (options.charset().canEncode() ? options.charset() : StandardCharsets.UTF_8).newEncoder();
        firstDoubtful = encoder.charset().equals(StandardCharsets.UTF_8) ? Character.MIN_SURROGATE : FIRST_BEYOND_ASCII;
        escapesFormulas = !options.keepsFormulas();
    }

    /** Numbers and dates may start with a sign, and must stay what they are. Base64 may be empty or start with a plus. */
    static boolean isText(Kind kind) {
        return kind == Kind.STRING || kind == Kind.CHAR || kind == Kind.BYTES;
    }

    /** Throws a {@link BadRow} that names no column for text that the file cannot hold. */
    String cellFor(String text) {
        String cell = escapesFormulas ? Formulas.escaped(text) : text;
        // Each quote is doubled, and is read as two.
        if (cell.length() > Limits.FIELD_SIZE / 2
                && cell.length() + cell.chars().filter(each -> each == '"').count() > Limits.FIELD_SIZE) {
            throw new BadRow("", "a cell of over " + (Limits.FIELD_SIZE >> 20) + " MB could not be loaded again");
        }
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) >= firstDoubtful) {
                requireEncodable(text);
                break;
            }
        }
        return cell;
    }

    /** The writer would refuse it too, but rows later, when it empties its buffer. */
    private void requireEncodable(String text) {
        if (!encoder.canEncode(text)) {
            boolean isBroken = text.codePoints().anyMatch(each -> Character.getType(each) == Character.SURROGATE);
            throw new BadRow(
                    "",
                    BadRow.quoted(text)
                            + (isBroken
                                    ? " has half of a surrogate pair, which no charset can hold"
                                    : " has a character that the charset " + encoder.charset() + " lacks"));
        }
    }

    /** Whether the cell could be taken for none, for padding, for the start of a file, or for several cells. */
    static boolean needsQuotes(String cell) {
        for (int i = 0; i < LayoutFinder.SEPARATORS.length(); i++) {
            if (cell.indexOf(LayoutFinder.SEPARATORS.charAt(i)) >= 0) {
                return true;
            }
        }
        return cell.isEmpty()
                || Spaces.isSpace(cell.charAt(0))
                || cell.charAt(0) == '\uFEFF'
                || cell.equals(SeparatedFormat.NONE)
                || cell.regionMatches(true, 0, LayoutFinder.DECLARATION, 0, LayoutFinder.DECLARATION.length());
    }
}
