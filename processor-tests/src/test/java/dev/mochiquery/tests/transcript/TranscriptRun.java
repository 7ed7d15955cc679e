package dev.mochiquery.tests.transcript;

import static org.junit.jupiter.api.Assertions.assertAll;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;

/** Checks a transcript's cases. Those that must compile share one run of javac, and the others a second. */
public final class TranscriptRun {
    private final String name;
    private final Transcript transcript;
    private final CaseSources sources;
    private final String[] options;
    private final Map<Case, Build> builds = new HashMap<>();

    /** The name is for failure messages, and the options are for javac. */
    public TranscriptRun(String name, Transcript transcript, String... options) {
        this.name = name;
        this.transcript = transcript;
        this.options = options.clone();
        sources = new CaseSources(transcript.shared());
    }

    /** One test for each case. Nothing is compiled until one of them runs. */
    public Stream<DynamicTest> tests() {
        return transcript.cases().stream().map(each -> DynamicTest.dynamicTest(each.title(), () -> verify(each)));
    }

    public void verify(Case each) {
        String heading = name + ":" + each.line() + " " + each.title();
        if (each.calls().isEmpty() && each.plans().isEmpty() && each.problems().isEmpty()) {
            throw new AssertionError(heading + " expects nothing");
        }
        if (!builds.containsKey(each)) {
            compile(transcript.cases().stream()
                    .filter(other -> other.expectsErrors() == each.expectsErrors())
                    .toList());
        }
        Build build = builds.get(each);
        assertAll(heading, () -> verifyProblems(each, build));
        assertAll(
                heading,
                Stream.concat(
                        each.plans().stream().map(plan -> plan(each, plan, build)),
                        IntStream.range(0, each.calls().size()).mapToObj(i -> call(each, i, build))));
    }

    /** An error stops javac for the whole batch, so the cases that got none are compiled again without the others. */
    private void compile(List<Case> batch) {
        Build build = new Javac().withOptions(options).compile(sources.of(batch));
        batch.forEach(each -> builds.put(each, build));
        List<Message> errors =
                build.problems().stream().filter(Message::isError).toList();
        List<Case> innocent = batch.stream()
                .filter(each -> errors.stream().noneMatch(error -> CaseSources.isAbout(each, error)))
                .toList();
        if (!innocent.isEmpty() && innocent.size() < batch.size()) {
            compile(innocent);
        }
    }

    private void verifyProblems(Case each, Build build) {
        String source = sources.queries(each);
        List<Message> unexpected = new ArrayList<>(build.problems());
        unexpected.removeIf(message -> transcript.cases().stream()
                .anyMatch(other -> other.line() != each.line() && CaseSources.isAbout(other, message)));
        List<String> faults = new ArrayList<>();
        for (ExpectedProblem expected : each.problems()) {
            unexpected.stream()
                    .filter(message -> expected.matches(message, source))
                    .findFirst()
                    .ifPresentOrElse(unexpected::remove, () -> faults.add("missing: " + expected));
        }
        unexpected.forEach(message -> faults.add("unexpected" + position(message, source) + ": " + message));
        if (!faults.isEmpty()) {
            throw new AssertionError(String.join("\n", faults));
        }
    }

    private static String position(Message message, String source) {
        return message.file().endsWith("/Q.java") && message.offset() >= 0
                ? " at `"
                        + source.substring(message.offset()).lines().findFirst().orElse("") + "`"
                : "";
    }

    private static Executable plan(Case each, ExpectedPlan expected, Build build) {
        return () -> expected.verify(build.generatedSource(CaseSources.packageOf(each) + ".QImpl"));
    }

    private static Executable call(Case each, int index, Build build) {
        return () -> each.calls()
                .get(index)
                .verify(() -> build.call(CaseSources.packageOf(each) + ".Calls", "call" + index));
    }
}
