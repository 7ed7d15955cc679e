package dev.mochiquery.tests.fuzz;

import dev.mochiquery.processor.host.InterfaceReader;
import dev.mochiquery.processor.host.Round;
import dev.mochiquery.tests.fuzz.MemoryJavac.Source;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** One run of the fuzz. It is a processor because the checker needs javac's view of the types. */
final class Campaign extends AbstractProcessor {
    /** One in so many inputs is planned without the optional rules. */
    private static final int UNOPTIMISED_SHARE = 8;

    final Faults faults = new Faults();

    private final Corpus corpus;
    private final long seed;
    private final int count;
    private final Source declarations;
    private final Batches batches;
    private final Map<Signature, Phases> phases = new HashMap<>();
    private final Set<Input> accepted = new HashSet<>();
    private int repeats;
    private int syntaxErrors;
    private int otherErrors;

    Campaign(Corpus corpus, long seed, int count) {
        this.corpus = corpus;
        this.seed = seed;
        this.count = count;
        declarations = new Source("Shop", corpus.source());
        batches = new Batches(declarations, faults);
    }

    void run() {
        List<?> diagnostics = MemoryJavac.process(declarations, this);
        if (!diagnostics.isEmpty()) {
            throw new IllegalStateException(diagnostics.toString());
        }
        batches.flush();
    }

    int acceptedMutants() {
        return accepted.size();
    }

    String summary() {
        return "Seed %d, %d inputs: %d syntax errors, %d other errors, %d accepted and compiled, %d repeats of those"
                .formatted(seed, count, syntaxErrors, otherErrors, accepted.size(), repeats);
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (!round.processingOver()) {
            corpus.signatures().forEach(this::readInterface);
            corpus.seeds().forEach(this::trySeed);
            Mutator mutator = new Mutator(corpus, seed);
            for (int i = 0; i < count; i++) {
                tryMutant(mutator, i % UNOPTIMISED_SHARE != 0);
            }
        }
        return false;
    }

    private void readInterface(Signature signature) {
        TypeElement element =
                processingEnv.getElementUtils().getTypeElement(Corpus.OWNER + "." + signature.interfaceName());
        phases.put(signature, new Phases(InterfaceReader.read(new Round(processingEnv, Set.of(), Set.of()), element)));
    }

    private void trySeed(Input input) {
        try {
            Phases.Outcome outcome = phases.get(input.signature()).compile(input.text(), true);
            if (outcome instanceof Phases.Accepted generated) {
                batches.add(input, generated.java());
            } else if (outcome instanceof Phases.Rejected rejected) {
                faults.add("Rejected from the corpus: " + rejected.problem().headline(), input, "");
            }
        } catch (RuntimeException | StackOverflowError bug) {
            faults.add(bug, input);
        }
    }

    private void tryMutant(Mutator mutator, boolean optimise) {
        Input input = mutator.next();
        if (accepted.contains(input)) {
            repeats++;
            return;
        }
        Phases.Outcome outcome;
        try {
            outcome = phases.get(input.signature()).compile(input.text(), optimise);
        } catch (RuntimeException | StackOverflowError bug) {
            faults.add(bug, input);
            return;
        }
        if (outcome instanceof Phases.Accepted generated) {
            accepted.add(input);
            mutator.keep(input);
            batches.add(input, generated.java());
        } else if (outcome instanceof Phases.Rejected rejected && rejected.parsed()) {
            otherErrors++;
        } else {
            syntaxErrors++;
        }
    }
}
