package dev.mochiquery.processor.type;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;

/** How a name in a query finds a name in Java. */
public final class Names {
    private Names() {}

    /** An exact match wins; else {@code user_id} finds {@code userId}, and {@code class} finds {@code class_}. */
    public static Optional<String> match(String name, Collection<String> javaNames) {
        if (javaNames.contains(name)) {
            return Optional.of(name);
        }
        return Optional.of(toJava(name)).filter(javaNames::contains);
    }

    /** What a Java property may be called, best first: as in {@link #match}, and then {@code URL} for {@code url}. */
    public static List<String> spellings(String name) {
        String camel = toJava(name);
        String acronym = camel.toUpperCase(Locale.ROOT);
        return decapitalised(acronym).equals(camel) ? List.of(name, camel, acronym) : List.of(name, camel);
    }

    /** The Java identifier, in camel case, for any label. */
    public static String toJava(String label) {
        StringBuilder name = new StringBuilder();
        boolean startsWord = false;
        for (int character : label.codePoints().toArray()) {
            if (character == '_'
                    || !Character.isJavaIdentifierPart(character)
                    || Character.isIdentifierIgnorable(character)) {
                startsWord = !name.isEmpty();
            } else {
                name.appendCodePoint(startsWord ? Character.toUpperCase(character) : character);
                startsWord = false;
            }
        }
        String camel = name.toString();
        if (!SourceVersion.isIdentifier(camel)) {
            return "value" + camel;
        }
        return SourceVersion.isKeyword(camel) ? camel + "_" : camel;
    }

    /** One camel-case name from two. */
    public static String compound(String first, String second) {
        return toJava(first + "_" + second);
    }

    public static String capitalised(String name) {
        return name.isEmpty() ? name : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    /** {@code Name} gives {@code name}, and {@code URL} gives {@code url}. */
    public static String decapitalised(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        int length = name.equals(upper) ? name.length() : 1;
        return name.substring(0, length).toLowerCase(Locale.ROOT) + name.substring(length);
    }

    /** Whether these are the names that a compiler gives to parameters whose class file has none. */
    public static boolean areMadeUp(List<String> names) {
        return !names.isEmpty()
                && IntStream.range(0, names.size()).allMatch(i -> names.get(i).equals("arg" + i));
    }
}
