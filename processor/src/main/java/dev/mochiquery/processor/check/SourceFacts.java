package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Makes the rule that gives a relation the rows of a parameter or a let of its name. */
final class SourceFacts {
    private final RuleGraph graph;
    private final Checker checker;

    SourceFacts(RuleGraph graph) {
        this.graph = graph;
        checker = graph.checker;
    }

    RuleGraph.Signature read(Word name, Relation relation) {
        Span span = name.span();
        Scope scope = graph.book.outermost();
        Term list = checker.lists.source(checker.check(new Expr.Name(name.text(), span), scope), span, "A relation");
        Rows all = Rows.at(list, "row", span).repeatable("row");
        Term element = all.element();
        Term rows = all.then(new Step.Filter(new Term.IsPresent(element)))
                .selecting(new Term.Retype(element, element.type().with(Presence.ALWAYS)))
                .toList();

        RuleVariable row = new RuleVariable("row");
        List<Goal> body = new ArrayList<>(List.of(
                new Goal.Each(row, graph.expression(new RuleGraph.Pending(scope, span, unused -> rows), List.of()))));
        List<String> columns = columnsOf(element.type());
        List<RuleVariable> arguments = new ArrayList<>();
        for (String column : columns.isEmpty() ? List.of("value") : columns) {
            Function<Scope, Term> read = inner -> columns.isEmpty()
                    ? graph.valueOf(row, inner)
                    : checker.fields.read(graph.valueOf(row, inner), new Word(column, span));
            RuleVariable value = new RuleVariable(column);
            arguments.add(value);
            body.add(new Goal.Compute(value, graph.expression(new RuleGraph.Pending(scope, span, read), List.of(row))));
        }
        graph.rules.add(new DatalogRule(graph.atom(relation, arguments, span), body));
        return new RuleGraph.Signature(relation, arguments.size(), columns);
    }

    /** None for a single value, such as a string, an enum or a date. */
    private static List<String> columnsOf(Type row) {
        if (!(row.shape() instanceof Shape.Instance instance)) {
            return FieldAccess.namesOf(row);
        }
        JavaClass javaClass = instance.javaClass();
        if (javaClass.isRecord()) {
            return Terms.each(javaClass.components(), Member::name);
        }
        return javaClass.isEnum() || javaClass.isInJdk() ? List.of() : javaClass.memberNames();
    }
}
