package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;

/** Finds where a stream would be compared, sorted or hashed, which takes elements that have not come yet. */
final class ComparedStreams {
    private ComparedStreams() {}

    static boolean areIn(Term body) {
        return Terms.any(body, node -> comparedBy(node).stream().anyMatch(value -> holdsStream(value.type())));
    }

    private static List<Term> comparedBy(Node node) {
        if (node instanceof Term.Compare comparison) {
            return comparison.children();
        }
        return node instanceof Query query
                ? query.steps().stream().flatMap(step -> keysOf(step).stream()).toList()
                : List.of();
    }

    private static List<Term> keysOf(Step step) {
        if (step instanceof Step.Group group) {
            return Terms.each(group.keys(), Step.Bind::value);
        }
        return step instanceof Step.Sort || step instanceof Step.Distinct || step instanceof Step.Changes
                ? step.children()
                : List.of();
    }

    private static boolean holdsStream(Type type) {
        if (type.shape() instanceof Shape.Fields record) {
            return record.fields().stream().anyMatch(field -> holdsStream(field.type()));
        }
        return type.isList() && (type.isHeldIn(Container.Kind.PUBLISHER) || holdsStream(type.element()));
    }
}
