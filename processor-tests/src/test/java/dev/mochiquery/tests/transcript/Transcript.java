package dev.mochiquery.tests.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file of cases. The package's documentation has the format. */
public record Transcript(Case shared, List<Case> cases) {
    private static final Pattern PROBLEM = Pattern.compile("! (error|warning) ([a-z-]+)(?: at `(.+?)`)?(?:: (.+))?");
    private static final Pattern THROWS = Pattern.compile("! throws (\\w+)(?:: (.+))?");
    private static final Pattern PLAN = Pattern.compile("~ (\\w+) (has|lacks) (.+)");

    public static Transcript parse(String text) {
        List<String> lines = text.lines().toList();
        List<Case> cases = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= lines.size(); i++) {
            if (i == lines.size() || lines.get(i).startsWith("=== ")) {
                String title = cases.isEmpty() ? "shared" : lines.get(start - 1).substring(4);
                cases.add(parseCase(title, start, lines.subList(start, i)));
                start = i + 1;
            }
        }
        return new Transcript(cases.get(0), List.copyOf(cases.subList(1, cases.size())));
    }

    private static Case parseCase(String title, int firstLine, List<String> lines) {
        List<String> imports = new ArrayList<>();
        List<String> annotations = new ArrayList<>();
        List<String> members = new ArrayList<>();
        List<String> neighbours = new ArrayList<>();
        List<String> library = new ArrayList<>();
        List<Call> calls = new ArrayList<>();
        List<ExpectedPlan> plans = new ArrayList<>();
        List<ExpectedProblem> problems = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            String line = lines.get(next++);
            if (line.startsWith("> ")) {
                calls.add(call(line.substring(2), next < lines.size() ? lines.get(next++) : ""));
            } else if (line.startsWith("! ")) {
                problems.add(problem(line));
            } else if (line.startsWith("~ ")) {
                plans.add(plan(line));
            } else if (line.startsWith("^ ")) {
                annotations.add(line.substring(2));
            } else if (line.startsWith("+ ")) {
                neighbours.add(line.substring(2));
            } else if (line.startsWith("* ")) {
                library.add(line.substring(2));
            } else if (line.startsWith("import ")) {
                imports.add(line);
            } else if (!line.startsWith("#")) {
                members.add(line);
            }
        }
        return new Case(title, firstLine, imports, annotations, members, neighbours, library, calls, plans, problems);
    }

    private static Call call(String expression, String outcome) {
        if (outcome.equals("=") || outcome.startsWith("= ")) {
            return new Call.Gives(expression, outcome.replaceFirst("= ?", ""));
        }
        Matcher thrown = THROWS.matcher(outcome);
        if (!thrown.matches()) {
            throw new IllegalArgumentException("No '= value' or '! throws' follows: " + expression);
        }
        return new Call.Throws(expression, thrown.group(1), words(thrown.group(2)));
    }

    private static ExpectedPlan plan(String line) {
        Matcher plan = PLAN.matcher(line);
        if (!plan.matches()) {
            throw new IllegalArgumentException("Not '~ method has …' or '~ method lacks …': " + line);
        }
        return new ExpectedPlan(plan.group(1), plan.group(2).equals("has"), words(plan.group(3)));
    }

    private static ExpectedProblem problem(String line) {
        Matcher problem = PROBLEM.matcher(line);
        if (!problem.matches()) {
            throw new IllegalArgumentException("Not an expected error or warning: " + line);
        }
        return new ExpectedProblem(
                problem.group(1).equals("error"),
                problem.group(2),
                problem.group(3) == null ? "" : problem.group(3),
                words(problem.group(4)));
    }

    private static List<String> words(String phrases) {
        return phrases == null ? List.of() : List.of(phrases.split(" & ", -1));
    }
}
