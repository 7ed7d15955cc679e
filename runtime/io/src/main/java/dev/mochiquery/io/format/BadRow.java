package dev.mochiquery.io.format;

/** One row is wrong, and those after it can still be read. The message follows the file, the position and the column. */
public final class BadRow extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_QUOTED = 80;

    private final String column;

    /** {@code column} is empty if the row as a whole is wrong. */
    public BadRow(String column, String reason) {
        super(reason, null, false, false);
        this.column = column;
    }

    /** For a none that is to be saved where the file's schema requires a value. */
    public static BadRow missingValue(String column) {
        return new BadRow(column, "there is no value, but one is required");
    }

    public String column() {
        return column;
    }

    /** A value as a message shows it: on one line, and short. */
    public static String quoted(Object value) {
        String text = value.toString();
        String start = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return "'" + start.replace("\r", "\\r").replace("\n", "\\n").replaceAll("[\\p{Cc}&&[^\\t]]", "?") + "'";
    }
}
