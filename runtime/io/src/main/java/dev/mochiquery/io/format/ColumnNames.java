package dev.mochiquery.io.format;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds a record's fields among the names in a file. An exact name wins, and else only letters, digits and the signs of
 * units count.
 */
public final class ColumnNames {
    /** For a name that is no field's, or a field that the file lacks. */
    public static final int ABSENT = -1;

    private static final Pattern NOISE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}\\p{Sc}%\u2030]+");
    private static final int MAX_LISTED = 30;

    private final List<Column> fields;
    private final Map<String, Integer> exact = new HashMap<>();

    /** Made when a name first needs it, since that takes longer than reading a few rows. */
    private @Nullable Map<String, Integer> loose;

    ColumnNames(Column record) {
        fields = record.parts();
        for (int i = 0; i < fields.size(); i++) {
            exact.putIfAbsent(fields.get(i).name(), i);
        }
    }

    private Map<String, Integer> loose() {
        if (loose == null) {
            loose = new HashMap<>();
            for (int i = 0; i < fields.size(); i++) {
                // Two fields that differ only in spelling must each be spelt exactly.
                loose.merge(loosely(fields.get(i).name()), i, (first, second) -> ABSENT);
            }
            loose.remove("");
        }
        return loose;
    }

    private static String loosely(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFKC);
        return NOISE.matcher(composed).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** The position of the field that a name in the file stands for. */
    public int fieldFor(String name) {
        Integer field = exact.get(name);
        return field != null ? field : loose().getOrDefault(loosely(name), ABSENT);
    }

    public boolean isExact(String name) {
        return exact.containsKey(name);
    }

    /**
     * For each field that is used, its position among all the names that a file has. Throws {@link BadFile} if one is
     * missing, or is there twice.
     */
    public int[] positionsIn(List<String> names) {
        int[] positions = new int[fields.size()];
        Arrays.fill(positions, ABSENT);
        List<List<Integer>> candidates = new ArrayList<>();
        fields.forEach(field -> candidates.add(new ArrayList<>()));
        for (int i = 0; i < names.size(); i++) {
            int field = fieldFor(names.get(i));
            if (field != ABSENT) {
                candidates.get(field).add(i);
            }
        }
        List<String> missing = new ArrayList<>();
        for (int i = 0; i < positions.length; i++) {
            if (fields.get(i).isUsed() && candidates.get(i).isEmpty()) {
                missing.add(fields.get(i).path());
            } else if (fields.get(i).isUsed()) {
                positions[i] = best(fields.get(i), candidates.get(i), names);
            }
        }
        if (!missing.isEmpty()) {
            throw new BadFile("there is no column " + listed(missing) + ". The columns are " + listed(names)
                    + ". If it has another name, say so, as in with {columns: {" + missing.get(0)
                    + ": 'Its name'}}. If it may be absent, load a plain record and select only the other fields");
        }
        return positions;
    }

    private static int best(Column field, List<Integer> candidates, List<String> names) {
        if (candidates.size() == 1) {
            return candidates.get(0);
        }
        List<Integer> exact = candidates.stream()
                .filter(position -> names.get(position).strip().equals(field.name()))
                .toList();
        List<Integer> best = exact.isEmpty() ? candidates : exact;
        if (best.size() > 1) {
            throw new BadFile(
                    "the columns " + listed(best.stream().map(names::get).toList()) + " could each be '" + field.path()
                            + "'. Rename one in the file, or name one exactly with the option columns");
        }
        return best.get(0);
    }

    /** Names as a message shows them. */
    public static String listed(List<String> names) {
        return names.stream().limit(MAX_LISTED).map(BadRow::quoted).collect(Collectors.joining(", "))
                + (names.size() > MAX_LISTED ? " and " + (names.size() - MAX_LISTED) + " more" : "");
    }
}
