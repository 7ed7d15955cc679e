package dev.mochiquery.processor;

import com.google.auto.service.AutoService;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.host.Annotations;
import dev.mochiquery.processor.host.GradleNotes;
import dev.mochiquery.processor.host.Lombok;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Round;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Implements the interfaces that have {@code @MochiQuery} methods. */
@AutoService(Processor.class)
public final class MochiQueryProcessor extends AbstractProcessor {
    private final Reporter reporter = new Reporter();
    private final Backlog tables = new Backlog(reporter);
    private final Backlog interfaces = new Backlog(reporter);

    /** Every interface that has queries or rules. */
    private final Backlog notes = new Backlog(reporter);

    private final RowGenerator rows = new RowGenerator();

    /** The names of the top-level types that the rounds so far were given as source. */
    private final Set<String> sourceTypes = new HashSet<>();

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("dev.mochiquery.*");
    }

    @Override
    public Set<String> getSupportedOptions() {
        return Options.NAMES;
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, ours would fail a user's build under -Xlint:all -Werror.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment sources) {
        ElementFilter.typesIn(sources.getRootElements())
                .forEach(type -> sourceTypes.add(type.getQualifiedName().toString()));
        for (TypeElement annotation : annotations) {
            String name = annotation.getQualifiedName().toString();
            sources.getElementsAnnotatedWith(annotation).forEach(element -> enqueue(name, element));
        }
        Round round = new Round(processingEnv, sourceTypes, rows.broken());
        Options options = Options.of(processingEnv.getOptions());
        generate(round, sources, options);
        if (sources.processingOver()) {
            notes.finish(round, sources, new GradleNotes(round)::save);
            options.problems().forEach(problem -> Reporter.printNow(round, problem));
            reporter.printAll(round);
        }
        return true;
    }

    private void enqueue(String annotation, Element element) {
        switch (annotation) {
            case Annotations.TABLE -> ElementFilter.typesIn(Set.of(element)).forEach(tables::add);
            case Annotations.QUERY, Annotations.ROW -> {
                if (element.getEnclosingElement() instanceof TypeElement owner
                        && owner.getKind() == ElementKind.INTERFACE
                        && element.getModifiers().contains(Modifier.ABSTRACT)) {
                    interfaces.add(owner);
                    notes.add(owner);
                } else {
                    reporter.report(SetupProblems.notAnInterfaceMethod(), element);
                }
            }
            case Annotations.QUERIES, Annotations.RULES -> {
                if (element.getKind() != ElementKind.INTERFACE) {
                    reporter.report(SetupProblems.notAnInterface(), element);
                    return;
                }
                notes.add((TypeElement) element);
                if (annotation.equals(Annotations.QUERIES)) {
                    interfaces.add((TypeElement) element);
                }
            }
            default -> {}
        }
    }

    /**
     * Tables come first, then rows, then implementations. A query's text may name any type of an earlier kind, which
     * exists only in the round after the one that writes it.
     */
    private void generate(Round round, RoundEnvironment sources, Options options) {
        SourceFiles files = new SourceFiles(round.filer());
        tables.finish(round, sources, new TableGenerator(round, files, reporter)::generate);
        if (!sources.processingOver()) {
            if (interfaces.isEmpty() || files.hasWritten() || Lombok.isAtWork(round, sources)) {
                return;
            }
            interfaces.prepare(round, sources, type -> rows.generate(round, files, type));
            if (files.hasWritten()) {
                return;
            }
        }
        interfaces.finish(round, sources, new InterfaceCompiler(round, files, options, reporter, rows)::compile);
    }
}
