package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a source of rows, and the window that may cut it up. */
final class FromClause {
    private final Checker checker;
    private final Draft draft;

    FromClause(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
    }

    void from(Word name, Clause.Source source) {
        Term list = list(source);
        Word bound = boundName(name, source);
        if (draft.steps.isEmpty()) {
            draft.steps.addAll(scan(bound, list, source.rows().span()));
        } else {
            Variable variable = new Variable(
                    bound.text(),
                    list.type().isError() ? Type.ERROR : list.type().element());
            draft.steps.add(
                    new Step.Scan(variable, list, new Origin(source.rows().span())));
            draft.declareSource(bound, new Term.Ref(variable));
        }
        if (source.window() != null) {
            openWindow(name, bound);
        }
    }

    private static Word boundName(Word name, Clause.Source source) {
        return source.window() == null
                ? name
                : Objects.requireNonNull(source.window().into());
    }

    /** The window's list becomes a group, whose rows an aggregate can also reach through the source's name. */
    private void openWindow(Word rowName, Word window) {
        if (Objects.requireNonNull(draft.variables.remove(window.text())) instanceof Term.Ref list
                && !list.type().isError()) {
            Variable row = new Variable(rowName.text(), list.type().element());
            checker.aggregates.addMemberList(list.variable(), false);
            Set<Variable> earlier = draft.groupedAway();
            earlier.add(row);
            draft.state.grouping = new Grouping(List.of(), Term.NONE, list.variable(), new Term.Ref(row), earlier);
            draft.scope = draft.scope.with(rowName.text(), new Term.Ref(row));
            draft.declare(window, new Term.RecordOf(List.of(new Term.RecordOf.Entry("items", list)), Shape.Role.GROUP));
        } else {
            draft.scope = draft.scope.with(rowName.text(), Term.ERROR);
            draft.declare(window, Term.ERROR);
        }
    }

    Term list(Clause.Source source) {
        if (source.parallel() != null) {
            throw new Abort(QueryProblems.notSupported(source.parallel().span(), "parallel(n)"));
        }
        // The first source is read before there are any rows, so an aggregate in it belongs to an enclosing query.
        Term rows = draft.steps.isEmpty() ? checker.check(source.rows(), draft.outer) : draft.value(source.rows());
        Term list = checker.expressions.source(rows, source.rows().span(), "A source");
        Clause.Window window = source.window();
        if (window == null) {
            return list;
        }
        Term size = draft.once(window.size(), "A window's size");
        if (size.type().is(Duration.class)
                || window.into() == null
                || Stream.of(window.every(), window.by(), window.late(), window.idle())
                        .anyMatch(Objects::nonNull)) {
            throw new Abort(QueryProblems.notSupported(window.span(), "Any window but 'window n into w'"));
        }
        return checker.lists.windows(list, size, size, true, window.span());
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
