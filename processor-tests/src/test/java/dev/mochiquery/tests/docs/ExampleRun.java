package dev.mochiquery.tests.docs;

import static java.util.stream.Collectors.joining;

import dev.mochiquery.tests.docs.Example.Claim;
import dev.mochiquery.tests.docs.Example.Kind;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import dev.mochiquery.tests.harness.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks examples against their claims. Those that must compile share one run of javac, and the others a second. */
final class ExampleRun {
    private static final Pattern WHOLE_INTERFACE = Pattern.compile("(?m)^(?:public )?interface (\\w+)");
    private static final String IMPORTS = """
            import dev.mochiquery.*;
            import java.io.*;
            import java.math.*;
            import java.nio.file.*;
            import java.time.*;
            import java.util.*;
            import java.util.stream.*;
            import org.jspecify.annotations.*;
            import reactor.core.publisher.*;
            import reactor.test.*;
            """;

    private final String sampleData;
    private final List<Example> examples;
    private final Map<Example, Build> builds = new HashMap<>();

    ExampleRun(String sampleData, List<Example> examples) {
        this.sampleData = sampleData;
        this.examples = examples;
    }

    /** Each way in which the example does not do what its page says. */
    List<String> faults(Example example) {
        if (!builds.containsKey(example)) {
            compile(examples.stream()
                    .filter(other -> other.mustCompile() == example.mustCompile())
                    .toList());
        }
        Build build = builds.get(example);
        List<String> faults = new ArrayList<>();
        checkDiagnostics(example, build, faults);
        if (build.succeeded()) {
            checkPlans(example, build, faults);
            checkCalls(example, build, faults);
        } else if (example.mustCompile() && faults.isEmpty()) {
            faults.add("the build failed: " + build.problems());
        }
        return faults;
    }

    /** An error stops javac for the whole batch, so the examples that got none are compiled again without the others. */
    private void compile(List<Example> batch) {
        Map<String, String> sources = new LinkedHashMap<>();
        sources.put("sample.Data", "package sample;\n" + IMPORTS + "public interface Data {\n" + sampleData + "}\n");
        batch.forEach(example -> addSources(example, sources));
        Build build = new Javac().withOptions("-Amochi.explain=true").compile(sources);
        batch.forEach(example -> builds.put(example, build));

        List<Message> errors =
                build.problems().stream().filter(Message::isError).toList();
        List<Example> innocent = batch.stream()
                .filter(example -> errors.stream().noneMatch(error -> isAbout(example, error)))
                .toList();
        if (!innocent.isEmpty() && innocent.size() < batch.size()) {
            compile(innocent);
        }
    }

    private static void addSources(Example example, Map<String, String> sources) {
        String header = "package " + example.packageName() + ";\n" + IMPORTS;
        String name = interfaceName(example);
        boolean isWhole = WHOLE_INTERFACE.matcher(example.java()).find();
        String declaration = isWhole
                ? example.java()
                : "public interface " + name + " extends sample.Data {\n" + example.java() + "}";
        sources.put(example.packageName() + "." + name, header + declaration);
        if (example.calls().isEmpty()) {
            return;
        }
        StringBuilder calls = new StringBuilder(header)
                .append("public abstract class Calls implements %s {\n".formatted(name))
                .append("static final %s queries = new %<sImpl();\n".formatted(name));
        for (int i = 0; i < example.calls().size(); i++) {
            String call = example.calls().get(i).subject();
            calls.append("public static Object call%d() { return %s; }\n".formatted(i, call));
        }
        sources.put(example.packageName() + ".Calls", calls.append("}").toString());
    }

    /** A plan is headed by its interface's simple name, so that name tells whose plan it is. */
    private static String interfaceName(Example example) {
        Matcher whole = WHOLE_INTERFACE.matcher(example.java());
        if (whole.find()) {
            return whole.group(1);
        }
        return example.claims(Kind.PLAN).isEmpty() ? "Queries" : "Queries_" + example.packageName();
    }

    private static boolean isAbout(Example example, Message message) {
        return ("/" + message.file()).contains("/" + example.packageName() + "/");
    }

    private static void checkDiagnostics(Example example, Build build, List<String> faults) {
        List<String> reported = new ArrayList<>();
        for (Message message : build.problems()) {
            if (isAbout(example, message)) {
                reported.add(flat((message.isError() ? Kind.ERROR : Kind.WARNING).mark + " " + message.text()));
            }
        }
        for (Claim claim : example.claims()) {
            if (claim.kind() == Kind.ERROR || claim.kind() == Kind.WARNING) {
                String shown = flat(claim.kind().mark + claim.text());
                reported.stream()
                        .filter(message -> message.startsWith(shown))
                        .findFirst()
                        .ifPresentOrElse(reported::remove, () -> faults.add("missing " + shown));
            }
        }
        reported.forEach(message -> faults.add("unexpected " + message));
    }

    private static void checkPlans(Example example, Build build, List<String> faults) {
        for (Claim claim : example.claims(Kind.PLAN)) {
            String plans = build.notes().stream()
                    .filter(note -> note.contains(interfaceName(example) + "."))
                    .flatMap(note -> note.lines().skip(1))
                    .collect(joining("\n"));
            if (!flat(plans).equals(flat(claim.text()))) {
                faults.add("the plan is\n" + plans);
            }
        }
    }

    private static void checkCalls(Example example, Build build, List<String> faults) {
        for (int i = 0; i < example.calls().size(); i++) {
            Claim claim = example.calls().get(i);
            String shown = flat(claim.text());
            try {
                String value = flat(Values.print(build.call(example.packageName() + ".Calls", "call" + i)));
                if (claim.kind() != Kind.VALUE || !value.equals(shown)) {
                    faults.add("shows " + shown + " but gives " + value);
                }
            } catch (Throwable thrown) {
                String type = thrown.getClass().getSimpleName() + ": ";
                if (claim.kind() != Kind.THROWS
                        || !shown.startsWith(type)
                        || !flat(String.valueOf(thrown.getMessage())).contains(shown.substring(type.length()))) {
                    faults.add("shows " + shown + " but throws " + thrown);
                }
            }
        }
    }

    private static String flat(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
