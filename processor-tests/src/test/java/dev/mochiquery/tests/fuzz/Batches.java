package dev.mochiquery.tests.fuzz;

import dev.mochiquery.tests.fuzz.MemoryJavac.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles generated classes many at a time, since starting javac costs more than a class does. */
final class Batches {
    private static final int SIZE = 1_000;

    private final Source declarations;
    private final Faults faults;
    private final Map<Source, Input> pending = new LinkedHashMap<>();
    private int added;

    Batches(Source declarations, Faults faults) {
        this.declarations = declarations;
        this.faults = faults;
    }

    void add(Input input, String java) {
        String generatedName = "Shop_" + input.signature().interfaceName() + "Impl";
        String uniqueName = generatedName + added++;
        pending.put(new Source(uniqueName, java.replace(generatedName, uniqueName)), input);
        if (pending.size() == SIZE) {
            flush();
        }
    }

    void flush() {
        List<Source> sources = new ArrayList<>(List.of(declarations));
        sources.addAll(pending.keySet());
        Set<Source> faulty = new HashSet<>();
        for (Diagnostic<? extends JavaFileObject> diagnostic : MemoryJavac.lint(sources)) {
            if (!(diagnostic.getSource() instanceof Source source) || !pending.containsKey(source)) {
                throw new IllegalStateException(diagnostic.toString());
            }
            if (faulty.add(source)) {
                faults.add(kindOf(diagnostic), pending.get(source), offendingLine(diagnostic, source));
            }
        }
        pending.clear();
    }

    /** One code covers many faults, which the types in the message tell apart. */
    private static String kindOf(Diagnostic<?> diagnostic) {
        return diagnostic.getMessage(Locale.ROOT).replaceAll("\\d+", "").replaceAll("\\s+", " ");
    }

    private static String offendingLine(Diagnostic<?> diagnostic, Source source) {
        return source.content
                .lines()
                .skip(Math.max(0, diagnostic.getLineNumber() - 1))
                .findFirst()
                .orElse("")
                .strip();
    }
}
