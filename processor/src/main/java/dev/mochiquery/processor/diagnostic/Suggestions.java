package dev.mochiquery.processor.diagnostic;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the name that was probably meant. */
public final class Suggestions {
    private static final int MAX_LISTED = 20;
    private static final int MAX_NAME_LENGTH = 100;

    private Suggestions() {}

    /** The nearest candidate, if it is near enough to be a slip: about one edit in three characters. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        if (name.length() > MAX_NAME_LENGTH) {
            return Optional.empty();
        }
        int allowed = (name.length() + 1) / 3;
        return candidates.stream()
                .filter(candidate -> distance(name, candidate) <= allowed)
                .min(Comparator.comparingInt(candidate -> distance(name, candidate)));
    }

    /** A sentence to append to a message, or nothing. */
    static String didYouMean(String name, Collection<String> candidates) {
        return nearest(name, candidates)
                .map(near -> " Did you mean '" + near + "'?")
                .orElse("");
    }

    static String listed(Collection<String> names) {
        String shown = names.stream().limit(MAX_LISTED).collect(Collectors.joining(", "));
        if (names.isEmpty()) {
            return "nothing";
        }
        return names.size() > MAX_LISTED ? shown + " and " + (names.size() - MAX_LISTED) + " more" : shown;
    }

    /** Edits between two names, whatever their case. Swapping two neighbours is one edit. */
    private static int distance(String first, String second) {
        String a = first.toLowerCase(Locale.ROOT);
        String b = second.toLowerCase(Locale.ROOT);
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
