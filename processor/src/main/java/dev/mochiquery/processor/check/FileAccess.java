package dev.mochiquery.processor.check;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.FileProblems;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.FileOption;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Ownership;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Save;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.FileKind;
import dev.mochiquery.processor.type.FileType;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Checks {@code load} and {@code save}. */
final class FileAccess {
    private static final List<Class<?>> PATHS = List.of(Path.class, File.class, String.class);

    private final Checker checker;

    FileAccess(Checker checker) {
        this.checker = checker;
    }

    Term load(Expr.Load load, Scope scope) {
        Term source = file(load.source(), scope, "What 'load' reads", InputStream.class, Reader.class);
        Type rows = load.type().name().equals("list")
                ? checker.casts.typeOf(load.type())
                : checker.casts.javaType(load.type()).map(JavaType::type).orElse(Type.ERROR);
        Optional<JavaClass> values = runtime(load.span());
        if (rows.isError() || values.isEmpty()) {
            return Term.ERROR;
        }
        int errors = checker.errorCount();

        FileType type = layout(rows, load.type().span(), true);
        List<FileOption> options =
                type == null ? List.of() : options(load.options(), scope, source, type, true, load.span());
        return type == null || source.type().isError() || checker.errorCount() > errors
                ? Term.ERROR
                : new FileBinding(values.get(), new Origin(load.span())).rows(source, options, type);
    }

    Term save(Expr.Save save, Scope scope, boolean isCounted) {
        Span span = save.rows().span();
        Rows rows = Rows.of(checker.lists.source(checker.check(save.rows(), scope), span, "What 'save' writes"), "row");
        Term target = file(save.target(), scope, "Where 'save' writes", OutputStream.class, Writer.class);
        if (rows.element().type().isError() || runtime(save.span()).isEmpty()) {
            return Term.ERROR;
        }
        int errors = checker.errorCount();
        Term row = checker.fitter.required(
                rows.element(), "A row of a file", "a record", rows.origin().orElse(span));
        FileType type =
                row.type().isError() ? null : layout(row.type(), rows.origin().orElse(span), false);
        List<FileOption> options =
                type == null ? List.of() : options(save.options(), scope, target, type, false, save.span());
        if (type == null || target.type().isError() || checker.errorCount() > errors) {
            return Term.ERROR;
        }
        UnaryOperator<Term> saving = all -> new Save(target, options, all, type, isCounted, new Origin(save.span()));
        Term list = rows.selecting(row).toList();
        // A file cannot stay open from one event to the next, so a stream's rows are collected first.
        return StreamTerms.isStream(list) ? Bindings.using("rows", list, saving) : saving.apply(list);
    }

    /** Moves the call that opens a stream from its {@code let} to its only use, a load, which can then close it. */
    static Term openingAtLoads(Term body) {
        if (!Load.isIn(body)) {
            return body;
        }
        return Terms.rewrite(body, term -> {
            if (term instanceof Term.Let let && isOnlyLoaded(let.variable(), let.value(), term)) {
                return Terms.substitute(let.body(), Map.of(let.variable(), let.value()));
            }
            Term moved = term;
            for (Step step : term instanceof Query query ? query.steps() : List.<Step>of()) {
                if (step instanceof Step.Bind bind && isOnlyLoaded(bind.variable(), bind.value(), term)) {
                    moved = withoutBinding((Query) moved, bind.variable());
                }
            }
            return moved;
        });
    }

    private static boolean isOnlyLoaded(Variable variable, Term value, Term scope) {
        return Ownership.owns(value)
                && Terms.countReads(scope, variable) == 1
                && Terms.any(scope, node -> node instanceof Load load && Terms.reads(load.source(), List.of(variable)));
    }

    private static Term withoutBinding(Query query, Variable variable) {
        List<Step> steps = new ArrayList<>(query.steps());
        Step.Bind bind = (Step.Bind) steps.stream()
                .filter(step -> step.binds().contains(variable))
                .findFirst()
                .orElseThrow();
        steps.remove(bind);
        return Terms.substitute(query.withSteps(steps), Map.of(variable, bind.value()));
    }

    /** An iterator cannot be closed, so nothing could close the file or the stream behind it. */
    void refuseIterators(Term body, Span whole) {
        if (Load.isIn(body) && Terms.any(body, FileAccess::isIterator)) {
            Terms.visit(body, node -> {
                if (node instanceof Load load) {
                    checker.fail(FileProblems.iterator(
                            Objects.requireNonNull(load.origin().span())));
                }
            });
        } else if (Terms.any(body, node -> isIterator(node) && Ownership.pausesInOwnedSource((Query) node))) {
            checker.fail(FileProblems.iteratorOverStream(whole));
        }
    }

    /** The second would find the stream at its end. */
    void refuseSecondLoad(Term body, Variable parameter) {
        if (parameter.type().shape() instanceof Shape.Instance
                && isAny(new Term.Ref(parameter), List.of(InputStream.class, Reader.class))) {
            loadsOf(body, parameter).stream()
                    .skip(1)
                    .forEach(load -> checker.fail(FileProblems.loadedTwice(
                            Objects.requireNonNull(load.origin().span()), parameter.name())));
        }
    }

    /** The most that one call can run. */
    private static List<Load> loadsOf(Term term, Variable source) {
        if (term instanceof Term.If choice) {
            List<Load> then = loadsOf(choice.then(), source);
            List<Load> otherwise = loadsOf(choice.otherwise(), source);
            return Terms.concat(loadsOf(choice.condition(), source), then.size() > otherwise.size() ? then : otherwise);
        }
        List<Load> loads = new ArrayList<>();
        if (term instanceof Load load && Terms.reads(load.source(), List.of(source))) {
            loads.add(load);
        }
        for (Term child : term.children()) {
            loads.addAll(loadsOf(child, source));
        }
        return loads;
    }

    private static boolean isIterator(Object node) {
        return node instanceof Query.Collect list
                && list.type().isHeldIn(Container.Kind.ITERATOR)
                && list.type().javaClass() != null;
    }

    private Optional<JavaClass> runtime(Span span) {
        Optional<JavaClass> values = checker.world.findType(RuntimeClass.VALUES.canonicalName());
        if (values.isEmpty()) {
            checker.fail(SetupProblems.missingModule(span, "io"));
        }
        return values;
    }

    private @Nullable FileType layout(Type rows, Span span, boolean loads) {
        try {
            return new FileTypes(span, loads).ofRows(rows);
        } catch (Abort notStorable) {
            checker.fail(notStorable.problem());
            return null;
        }
    }

    private Term file(Expr written, Scope scope, String role, Class<?> bytes, Class<?> text) {
        Term file = checker.check(written, scope);
        if (file.type().isError()) {
            return file;
        }
        if (isAny(file, PATHS) || isAny(file, List.of(bytes, text))) {
            return checker.fitter.required(file, role, "a file", written.span());
        }
        String wanted = "a Path, a File, a string, an " + bytes.getSimpleName() + " or a " + text.getSimpleName();
        JavaClass given = file.type().javaClass();
        if (bytes == InputStream.class && isByteArray(file.type())) {
            return checker.fail(FileProblems.bytesAsSource(written.span(), role, wanted));
        } else if (bytes == InputStream.class
                && given != null
                && given.throwingAccessor("inputStream").isPresent()) {
            return checker.fail(FileProblems.ownerOfStream(written.span(), role, wanted, given.toString()));
        }
        return checker.wrongType(file, written.span(), role, wanted);
    }

    private static boolean isByteArray(Type type) {
        Container container = type.shape() instanceof Shape.ListOf list ? list.container() : null;
        return container != null && container.name().equals(ArrayTypeName.of(TypeName.BYTE));
    }

    private boolean isAny(Term value, List<Class<?>> classes) {
        JavaClass given = checker.world.classOf(value.type());
        return classes.stream()
                .anyMatch(type -> given.isAssignableTo(
                        checker.world.classOf(checker.world.library(type).type())));
    }

    private List<FileOption> options(
            @Nullable Expr written, Scope scope, Term file, FileType rows, boolean loads, Span span) {
        int errors = checker.errorCount();
        List<FileOption> options = new FileOptions(checker, loads, rows).check(written, scope);
        Optional<Term> format = valueOf("format", options);
        boolean isUnnamed = !file.type().isError() && !isAny(file, PATHS) && rows.kind() != FileKind.MESSAGE;
        if (format.isEmpty() && isUnnamed && checker.errorCount() == errors) {
            checker.fail(FileProblems.needsFormat(span));
        }
        if (checker.errorCount() == errors) {
            FileOptions.literalOf(format.orElse(file))
                    .map(format.isPresent() ? FileFormats::named : FileFormats::ofPath)
                    .flatMap(name -> problemWith(name, options, rows, loads, span))
                    .ifPresent(checker::fail);
        }
        return options;
    }

    private static Optional<Term> valueOf(String name, List<FileOption> options) {
        return options.stream()
                .filter(option -> option.method().equals(name))
                .map(option -> option.arguments().get(0))
                .findFirst();
    }

    private Optional<Problem> problemWith(
            String format, List<FileOption> options, FileType rows, boolean loads, Span span) {
        boolean asksForCompression = valueOf("compression", options)
                .flatMap(FileOptions::literalOf)
                .filter(codec -> !codec.equalsIgnoreCase("none"))
                .isPresent();
        if (!FileFormats.ALL.contains(format) && rows.kind() != FileKind.MESSAGE) {
            return Optional.of(FileProblems.unknownExtension(span, FileFormats.ALL));
        } else if (asksForCompression && !FileFormats.compresses(format)) {
            return Optional.of(FileProblems.noCompression(span, format));
        } else if (FileFormats.isFlat(format) && !loads) {
            // A load minds only the columns that it uses, which are not known yet.
            return rows.parts().stream()
                    .filter(part -> part.type().kind().isNested())
                    .findFirst()
                    .map(part -> FileProblems.nestedInCell(span, part.name()));
        }
        return FileFormats.artifactOf(format)
                .filter(name ->
                        !checker.world.hasClass("dev.mochiquery." + name + "." + Names.capitalised(name) + "Format"))
                .map(name -> SetupProblems.missingModule(span, name));
    }
}
