package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Set;

/** Checks a source of rows, and the window that may cut it up. */
final class FromClause {
    private final Checker checker;
    private final Draft draft;

    FromClause(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
    }

    void from(Word name, Clause.Source source) {
        boolean isFirst = draft.steps.isEmpty();
        Clause.Window window = source.window();
        if (window != null && window.into() != null) {
            windowsInto(name, rows(source), window, window.into());
        } else {
            bind(name, list(name, source), source.rows().span());
        }
        Clause.Parallel parallel = source.parallel();
        if (parallel != null && isFirst && draft.pane == null) {
            Term width = checker.windows.positive(
                    draft.once(parallel.width(), "parallel(n)"),
                    "The n of parallel(n)",
                    parallel.width().span());
            draft.steps.add(new Step.Parallel(width, parallel.ordered(), new Origin(parallel.span())));
        } else if (parallel != null) {
            checker.fail(StreamProblems.misplacedParallel(parallel.span()));
        }
    }

    private void bind(Word name, Term list, Span span) {
        // As steps of this query, a file's rows can be narrowed to the columns that it reads.
        boolean isFile = list instanceof Query.Collect rows
                && rows.steps().size() == 1
                && rows.steps().get(0) instanceof Step.Scan scan
                && scan.list() instanceof Load;
        if (draft.steps.isEmpty() || isFile) {
            draft.steps.addAll(scan(name, list, span));
        } else {
            Variable variable = new Variable(
                    name.text(),
                    list.type().isError() ? Type.ERROR : list.type().element());
            draft.steps.add(new Step.Scan(variable, list, new Origin(span)));
            draft.declareSource(name, new Term.Ref(variable));
        }
    }

    /** Each window is a group, whose rows an aggregate can also reach through the source's name. */
    private void windowsInto(Word rowName, Term list, Clause.Window written, Word name) {
        WindowInput input =
                new WindowClause(checker, draft).input(rowName, list, written).orElse(null);
        if (input == null) {
            bind(name, Term.ERROR, written.span());
            draft.scope = draft.scope.with(rowName.text(), Term.ERROR);
            return;
        }
        Term.RecordOf window = input.isByCount() && input.every() == null && !StreamTerms.isStream(list)
                ? chunks(list, input, name)
                : groups(input, name);
        Variable members = ((Term.Ref) window.get("items")).variable();
        Variable row = new Variable(rowName.text(), members.type().element());
        checker.aggregates.addMemberList(members, false);
        Set<Variable> earlier = draft.groupedAway();
        earlier.add(row);
        draft.state.grouping = new Grouping(List.of(), Term.NONE, members, new Term.Ref(row), earlier);
        draft.scope = draft.scope.with(rowName.text(), new Term.Ref(row));
        draft.declareSource(name, window);
    }

    /** A list is cut lazily, since it may be an endless {@code Stream}. */
    private Term.RecordOf chunks(Term list, WindowInput input, Word name) {
        Term chunks =
                checker.windows.of(list, input.size(), null, input.origin().orElse(name.span()));
        Variable items = new Variable(name.text(), chunks.type().element());
        draft.steps.add(new Step.Scan(items, chunks, input.origin()));
        return new Term.RecordOf(List.of(new Term.RecordOf.Entry("items", new Term.Ref(items))), Shape.Role.GROUP);
    }

    /** Only a first source's aggregates can be fused. A further one gives each window as a record. */
    private Term.RecordOf groups(WindowInput input, Word name) {
        Rows windows = checker.windows.groups(input);
        Term.RecordOf window = (Term.RecordOf) windows.element();
        if (draft.steps.isEmpty()) {
            draft.steps.addAll(windows.steps());
            return window;
        }
        Term.RecordOf plain = new Term.RecordOf(window.entries());
        Variable record = new Variable(name.text(), plain.type());
        draft.steps.add(new Step.Scan(record, windows.selecting(plain).toList(), input.origin()));
        return new Term.RecordOf(
                Terms.each(plain.entries(), entry -> {
                    Variable field = Variable.holding(entry.name(), entry.value());
                    draft.steps.add(new Step.Bind(
                            field,
                            FieldAccess.find(new Term.Ref(record), entry.name()).orElseThrow()));
                    return entry.with(new Term.Ref(field));
                }),
                Shape.Role.GROUP);
    }

    /** A source's rows, or with a window those of one window. */
    Term list(Word name, Clause.Source source) {
        Term list = rows(source);
        return source.window() == null ? list : new WindowClause(checker, draft).within(name, list, source.window());
    }

    private Term rows(Clause.Source source) {
        // The first source is read before there are any rows, so an aggregate in it belongs to an enclosing query.
        // Likewise a source that is cut along with the first.
        boolean isOutside = draft.steps.isEmpty()
                || (source.window() != null && source.window().into() == null);
        Term rows = isOutside ? checker.check(source.rows(), draft.outer) : draft.value(source.rows());
        return checker.lists.source(rows, source.rows().span(), "A source");
    }

    /** Steps that start from no row and bind the name. A subquery's own steps are taken over. */
    List<Step> scan(Word name, Term list, Span span) {
        Rows rows = Rows.at(list, name.text(), span);
        if (!(list instanceof Query.Collect) || list.type().isError()) {
            draft.declareSource(name, rows.element());
            return rows.steps();
        }
        Variable variable = Variable.holding(name.text(), rows.element());
        draft.declareSource(name, new Term.Ref(variable));
        return rows.then(new Step.Bind(variable, rows.element())).steps();
    }
}
