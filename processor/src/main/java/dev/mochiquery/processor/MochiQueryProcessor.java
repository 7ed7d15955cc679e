package dev.mochiquery.processor;

import com.google.auto.service.AutoService;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.host.Annotations;
import dev.mochiquery.processor.host.GradleNotes;
import dev.mochiquery.processor.host.Lombok;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Round;
import dev.mochiquery.processor.host.Unresolved;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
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
    private final RowGenerator rows = new RowGenerator();
    private final TableGenerator tables = new TableGenerator();

    /** The interfaces still to be implemented. They are kept by name, because elements do not outlive their round. */
    private final Set<String> pending = new TreeSet<>();

    /** The names of the top-level types that the rounds so far were given as source. */
    private final Set<String> sourceTypes = new HashSet<>();

    /** Every interface that has queries or rules. */
    private final Set<String> seen = new TreeSet<>();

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
        Round round = new Round(processingEnv, sourceTypes, rows.broken());
        Reporter reporter = new Reporter(round);
        for (TypeElement annotation : annotations) {
            if (annotation.getQualifiedName().contentEquals(Annotations.QUERY)) {
                sources.getElementsAnnotatedWith(annotation).forEach(method -> enqueue(method, reporter));
            } else if (annotation.getQualifiedName().contentEquals(Annotations.TABLE)) {
                ElementFilter.typesIn(sources.getElementsAnnotatedWith(annotation))
                        .forEach(tables::enqueue);
            } else if (Set.of(Annotations.QUERIES, Annotations.RULES)
                    .contains(annotation.getQualifiedName().toString())) {
                for (TypeElement type : ElementFilter.typesIn(sources.getElementsAnnotatedWith(annotation))) {
                    if (type.getKind() != ElementKind.INTERFACE) {
                        reporter.report(SetupProblems.notAnInterface(), type, Annotations.QUERIES);
                    } else if (annotation.getQualifiedName().contentEquals(Annotations.QUERIES)) {
                        pending.add(type.getQualifiedName().toString());
                    } else {
                        seen.add(type.getQualifiedName().toString());
                    }
                }
            }
        }
        seen.addAll(pending);
        boolean hasNewTables = tables.generate(round, sources.processingOver());
        // An error ends the rounds, so nothing is compiled while tables or rows are appearing: further rows may need
        // them.
        if (sources.processingOver()
                || pending.isEmpty()
                || (!hasNewTables && !Lombok.isAtWork(round, sources) && !generateRows(round))) {
            tables.reportProblems(round, reporter);
            pending.removeIf(name -> implement(round, typeNamed(name), reporter, sources.processingOver()));
        }
        if (sources.processingOver()) {
            seen.forEach(name -> saveNotes(round, typeNamed(name), reporter));
        }
        return true;
    }

    private static void saveNotes(Round round, TypeElement element, Reporter reporter) {
        try {
            new GradleNotes(round).save(element);
        } catch (IOException e) {
            reporter.report(
                    SetupProblems.cannotWrite("the notes on " + element, String.valueOf(e.getMessage())),
                    element,
                    Annotations.QUERIES);
        }
    }

    private TypeElement typeNamed(String name) {
        return processingEnv.getElementUtils().getTypeElement(name);
    }

    /** Returns whether it wrote any. */
    private boolean generateRows(Round round) {
        int before = rows.fileCount();
        for (String name : pending) {
            try {
                rows.generate(round, typeNamed(name));
            } catch (IOException | RuntimeException ignored) {
                // Compiling the interface meets this again, and then waits or reports it.
            }
        }
        return rows.fileCount() > before;
    }

    private void enqueue(Element method, Reporter reporter) {
        if (!(method.getEnclosingElement() instanceof TypeElement owner)
                || owner.getKind() != ElementKind.INTERFACE
                || !method.getModifiers().contains(Modifier.ABSTRACT)) {
            reporter.report(SetupProblems.notAnInterfaceMethod(), method, Annotations.QUERY);
        } else {
            pending.add(owner.getQualifiedName().toString());
        }
    }

    /** Returns false if the interface must wait for another round. */
    private boolean implement(Round round, TypeElement element, Reporter reporter, boolean isLastRound) {
        try {
            return new InterfaceCompiler(round, Options.of(processingEnv.getOptions()), reporter, rows)
                    .compile(element);
        } catch (Unresolved missing) {
            if (!isLastRound) {
                return false;
            }
            reporter.report(SetupProblems.unresolved(String.valueOf(missing.getMessage())), element, Annotations.QUERY);
        } catch (RuntimeException bug) {
            reporter.report(SetupProblems.internalError(bug), element, Annotations.QUERY);
        }
        return true;
    }
}
