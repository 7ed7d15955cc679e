package dev.mochiquery.benchmarks;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads options from left to right. A mistake is an {@link IllegalArgumentException} with a message for the user. */
final class CommandLine {
    private final Deque<String> unread;
    private String option = "";

    CommandLine(String... args) {
        unread = new ArrayDeque<>(List.of(args));
    }

    static <T> T parseOrExit(Supplier<T> parser, String usage) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            System.err.print(e.getMessage() + "\n\n" + usage);
            System.exit(2);
            throw e;
        }
    }

    boolean hasOption() {
        return !unread.isEmpty();
    }

    String nextOption() {
        option = unread.remove();
        return option;
    }

    String value() {
        if (unread.isEmpty()) {
            throw new IllegalArgumentException(option + " needs a value.");
        }
        return unread.remove();
    }

    /** A value that has the form of a regular expression, which {@code description} puts into words. */
    String value(String form, String description) {
        String value = value();
        if (!value.matches(form)) {
            throw mistake(description, value);
        }
        return value;
    }

    List<String> values() {
        return List.of(value().split(",", -1));
    }

    /** Some of {@code known}, by name, each once and in the order given. */
    <T> List<T> choices(Collection<T> known, Function<T, String> name) {
        return values().stream()
                .distinct()
                .map(value -> known.stream()
                        .filter(choice -> name.apply(choice).equalsIgnoreCase(value))
                        .findFirst()
                        .orElseThrow(() ->
                                mistake("any of " + known.stream().map(name).toList(), value)))
                .toList();
    }

    int count() {
        return count(9999);
    }

    int count(int most) {
        return number(value(), 1, most);
    }

    List<Integer> counts(int least, int most) {
        return values().stream().map(value -> number(value, least, most)).toList();
    }

    private int number(String value, int least, int most) {
        if (!value.matches("[1-9][0-9]{0,8}") || Integer.parseInt(value) < least || Integer.parseInt(value) > most) {
            throw mistake("a number from " + least + " to " + most, value);
        }
        return Integer.parseInt(value);
    }

    Pattern pattern() {
        return Pattern.compile(value(), Pattern.CASE_INSENSITIVE);
    }

    private IllegalArgumentException mistake(String wanted, String value) {
        return new IllegalArgumentException(option + " needs " + wanted + ", not '" + value + "'.");
    }

    IllegalArgumentException unknownOption() {
        return new IllegalArgumentException("There is no option '" + option + "'.");
    }
}
