package dev.mochiquery.tests.transcript;

import static org.junit.jupiter.api.Assertions.assertAll;

import com.google.common.base.Suppliers;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Compiler;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;

/** Checks a transcript's cases. Those that must compile share one run of javac, and the others a second. */
public final class TranscriptRun {
    private final String name;
    private final Transcript transcript;
    private final CaseSources sources;
    private final Supplier<Compiler> compiler;
    private final Map<Case, Build> builds = new HashMap<>();

    private final Supplier<Optional<Build>> library = Suppliers.memoize(this::compileLibrary);

    public TranscriptRun(String name, Transcript transcript) {
        this(name, transcript, Javac::new);
    }

    /** The name is for failure messages. */
    public TranscriptRun(String name, Transcript transcript, Supplier<Compiler> compiler) {
        this.name = name;
        this.transcript = transcript;
        this.compiler = compiler;
        sources = new CaseSources(transcript.shared());
    }

    /** One test for each case. Nothing is compiled until one of them runs. */
    public Stream<DynamicTest> tests() {
        return transcript.cases().stream().map(each -> DynamicTest.dynamicTest(each.title(), () -> verify(each)));
    }

    public void verify(Case each) {
        if (each.calls().isEmpty() && each.plans().isEmpty() && each.problems().isEmpty()) {
            throw new AssertionError(heading(each) + " expects nothing");
        }
        assertAll(heading(each), () -> verifyProblems(each));
        verifyResults(each);
    }

    /** Checks the plans and the calls. */
    public void verifyResults(Case each) {
        Build build = buildOf(each);
        assertAll(
                heading(each),
                Stream.concat(
                        each.plans().stream().map(plan -> plan(each, plan, build)),
                        IntStream.range(0, each.calls().size()).mapToObj(i -> call(each, i, build))));
    }

    public String heading(Case each) {
        return name + ":" + each.line() + " " + each.title();
    }

    /** The errors and warnings that are not about another case. */
    public List<Message> problemsOf(Case each) {
        return buildOf(each).problems().stream()
                .filter(message -> transcript.cases().stream()
                        .noneMatch(other -> other.line() != each.line() && CaseSources.isAbout(other, message)))
                .toList();
    }

    /** The generated files, one after another. A build with errors need not keep any. */
    public String generatedFor(Case each) {
        return each.expectsErrors()
                ? ""
                : buildOf(each).generatedSources().entrySet().stream()
                        .filter(file -> file.getKey().startsWith(CaseSources.packageOf(each) + "."))
                        .map(Map.Entry::getValue)
                        .collect(Collectors.joining());
    }

    private Build buildOf(Case each) {
        if (!builds.containsKey(each)) {
            compile(transcript.cases().stream()
                    .filter(other -> other.expectsErrors() == each.expectsErrors())
                    .toList());
        }
        return builds.get(each);
    }

    /** It keeps no names of parameters or locals, which is the least that a jar can tell. */
    private Optional<Build> compileLibrary() {
        return Optional.of(sources.library(transcript.cases()))
                .filter(files -> !files.isEmpty())
                .map(files -> new Javac().compile(files));
    }

    /** An error stops javac for the whole batch, so the cases that got none are compiled again without the others. */
    private void compile(List<Case> batch) {
        Compiler run = compiler.get();
        library.get().ifPresent(run::withLibrary);
        Build build = run.compile(sources.of(batch));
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

    private void verifyProblems(Case each) {
        String source = sources.queries(each);
        List<Message> unexpected = new ArrayList<>(problemsOf(each));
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
