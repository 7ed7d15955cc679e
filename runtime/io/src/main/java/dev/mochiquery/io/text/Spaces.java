package dev.mochiquery.io.text;

/** The padding around a value, which in a spreadsheet's file includes the spaces that do not break. */
public final class Spaces {
    private Spaces() {}

    public static boolean isSpace(char character) {
        return (character <= ' ' || character >= '\u00A0')
                && (Character.isWhitespace(character) || Character.isSpaceChar(character));
    }

    public static boolean isBlank(char[] text, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            if (!isSpace(text[i])) {
                return false;
            }
        }
        return true;
    }

    static String stripped(char[] text, int offset, int length) {
        int start = offset;
        int end = offset + length;
        while (start < end && isSpace(text[start])) {
            start++;
        }
        while (start < end && isSpace(text[end - 1])) {
            end--;
        }
        return new String(text, start, end - start);
    }
}
