package dev.mochiquery.runtime;

import org.jspecify.annotations.Nullable;

/** Checks of a query's arguments and results. */
public final class Checks {
    private Checks() {}

    public static void requireSource(@Nullable Object source, String method, String parameter) {
        if (source == null) {
            throw new MochiQueryException(
                    method, "the source '" + parameter + "' is null. Pass an empty one, or mark it @Nullable");
        }
    }

    /** Returns the argument of a {@code limit} or an {@code offset}. */
    public static long rowCount(long count, String site) {
        if (count < 0) {
            throw new MochiQueryException(site, "a number of rows cannot be negative, but it is " + count);
        }
        return count;
    }

    /** Returns a string that is to go into a {@code char}. */
    public static String oneCharacter(String text, String site) {
        if (text.length() != 1) {
            throw new MochiQueryException(site, "a string of length " + text.length() + " does not fit in a Java char");
        }
        return text;
    }

    public static MochiQueryException none(String site) {
        return new MochiQueryException(site, "the value is none, but one is required here. Give a default with ??");
    }

    public static MochiQueryException noRow(String site) {
        return new MochiQueryException(site, "there is no row, but exactly one is required");
    }

    public static MochiQueryException severalRows(String site) {
        return new MochiQueryException(site, "there are several rows, but only one fits");
    }

    static MochiQueryException divisionByZero(String site) {
        return new MochiQueryException(site, "division by zero");
    }

    static MochiQueryException overflow(String site, Object value, String javaType) {
        return new MochiQueryException(site, "overflow: " + value + " does not fit in a Java " + javaType);
    }

    public static MochiQueryException brokenHint(String method, String parameter, String hint) {
        return new MochiQueryException(
                method, "the rows of '" + parameter + "' are not " + hint + ", as its annotation says");
    }

    public static <T> T cast(Object value, Class<T> type, String site) {
        if (!type.isInstance(value)) {
            throw new MochiQueryException(site, "a " + value.getClass().getName() + " is not a " + type.getName());
        }
        return type.cast(value);
    }

    /** Throws the very object, even a checked exception. It never returns. */
    @SuppressWarnings("unchecked") // The cast is erased, which is what lets anything through.
    public static <T extends Throwable> RuntimeException rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}
