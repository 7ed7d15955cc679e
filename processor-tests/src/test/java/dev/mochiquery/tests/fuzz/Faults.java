package dev.mochiquery.tests.fuzz;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What went wrong, by kind. One bug is hit many times, so only the shortest inputs of each kind are kept. */
final class Faults {
    private static final int EXAMPLES = 3;
    private static final int FRAMES = 4;

    private record Example(Input input, String detail) {}

    private final Map<String, List<Example>> examples = new TreeMap<>();

    void add(String kind, Input input, String detail) {
        examples.merge(
                kind,
                List.of(new Example(input, detail)),
                (known, added) -> Stream.concat(known.stream(), added.stream())
                        .sorted(Comparator.comparingInt(
                                each -> each.input().text().length()))
                        .limit(EXAMPLES)
                        .toList());
    }

    void add(Throwable thrown, Input input) {
        String frames = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.mochiquery"))
                .limit(FRAMES)
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .collect(Collectors.joining(" < "));
        add(thrown.getClass().getSimpleName() + " in " + frames, input, String.valueOf(thrown.getMessage()));
    }

    /** Empty if nothing went wrong. */
    String describe() {
        StringBuilder text = new StringBuilder();
        examples.forEach((kind, shortest) -> {
            text.append(kind).append('\n');
            shortest.forEach(
                    each -> text.append((each.input() + "\n" + each.detail().indent(4)).indent(2)));
        });
        return text.toString();
    }
}
