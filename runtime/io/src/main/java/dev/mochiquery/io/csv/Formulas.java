package dev.mochiquery.io.csv;

import java.nio.CharBuffer;

/**
 * Keeps a spreadsheet from running text, by an apostrophe before it. Text that only looks escaped gets one too, so that
 * taking one away always gives the text back, and {@code 'tis} is never touched.
 */
final class Formulas {
    private static final char ESCAPE = '\'';

    private Formulas() {}

    static String escaped(String text) {
        return needsEscape(text) ? ESCAPE + text : text;
    }

    static String unescaped(String cell) {
        return isEscaped(cell.toCharArray(), 0, cell.length()) ? cell.substring(1) : cell;
    }

    static boolean isEscaped(char[] cell, int offset, int length) {
        return length > 1 && cell[offset] == ESCAPE && needsEscape(CharBuffer.wrap(cell, offset, length));
    }

    private static boolean needsEscape(CharSequence text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) == ESCAPE) {
            at++;
        }
        // Some spreadsheets trim a cell before they look at it.
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\n')) {
            at++;
        }
        return at < text.length() && startsFormula(text.charAt(at));
    }

    private static boolean startsFormula(char first) {
        return switch (first) {
            // East Asian spreadsheets take the four signs in their wide forms too.
            case '=', '+', '-', '@', '\t', '\r', '\uFF1D', '\uFF0B', '\uFF0D', '\uFF20' -> true;
            default -> false;
        };
    }
}
