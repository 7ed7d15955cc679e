package dev.mochiquery.io.text;

/** What the kind of file says about {@code 1.234} and {@code 1,234} while no value has settled the decimal mark. */
enum Presumption {
    /** Those who write a decimal comma do not separate their cells with one, so both are read as in English. */
    DECIMAL_POINT_AND_THOUSANDS_COMMA,
    /** Programs write these files, always with a point. A comma comes from a person, who may mean either. */
    DECIMAL_POINT,
    /** Spreadsheets write semicolons where the comma is the decimal mark, but programs write them with a point. */
    NONE;

    static Presumption forSeparator(char separator) {
        return separator == ',' ? DECIMAL_POINT_AND_THOUSANDS_COMMA : separator == ';' ? NONE : DECIMAL_POINT;
    }

    /** Whether a number that has this one mark, and reads either way, is read as in English. */
    boolean settles(char mark) {
        return this == DECIMAL_POINT_AND_THOUSANDS_COMMA || (this == DECIMAL_POINT && mark == '.');
    }
}
