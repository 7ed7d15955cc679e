package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.StreamCall.Combinator;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Marks the publishers that several inputs of one stream read, and that stream. A second subscription might get other
 * events, or none, so the runtime gives those that start together the same one.
 */
final class SharedSources {
    private final Map<Variable, Term> lets = new HashMap<>();
    private final Set<Object> shared = new HashSet<>();

    private SharedSources() {}

    static Term markedIn(Term planned) {
        SharedSources sources = new SharedSources();
        Terms.visit(planned, node -> {
            if (node instanceof Term.Let let && StreamTerms.isPublisher(let.value())) {
                sources.lets.put(let.variable(), let.value());
            }
        });
        Terms.visit(planned, sources::findShared);
        return sources.shared.isEmpty() ? planned : sources.marked(planned);
    }

    private void findShared(Node node) {
        Set<Object> seen = new HashSet<>();
        for (Term input : sideBySide(node)) {
            publishersOf(input).stream().filter(each -> !seen.add(each)).forEach(shared::add);
        }
    }

    private Term marked(Term term) {
        if (term instanceof StreamCall call && shared.contains(publisherOf(call))) {
            return new StreamCall(Combinator.SHARED, call.arguments(), call.type(), call.origin());
        }
        Term result = term.map(this::marked);
        if (sideBySide(term).isEmpty() || Collections.disjoint(publishersOf(term), shared)) {
            return result;
        }
        boolean isInStep = !(term instanceof StreamCall call) || call.combinator() == Combinator.ZIP;
        return new StreamCall(
                isInStep ? Combinator.SHARING_IN_STEP : Combinator.SHARING,
                List.of(result),
                term.type(),
                Origin.NOWHERE);
    }

    /** The inputs of a stream that reads several at once. */
    private static List<Term> sideBySide(Node node) {
        if (node instanceof PerWindow windows
                && StreamTerms.isPublisher(windows)
                && windows.inputs().size() > 1) {
            return Terms.each(windows.inputs(), WindowInput::list);
        }
        return node instanceof StreamCall call
                        && Set.of(Combinator.MERGE, Combinator.ZIP, Combinator.COMBINE_LATEST)
                                .contains(call.combinator())
                ? call.arguments()
                : List.of();
    }

    private Set<Object> publishersOf(Term stream) {
        Set<Object> publishers = new HashSet<>();
        addPublishers(stream, publishers, new HashSet<>());
        return publishers;
    }

    private void addPublishers(Term stream, Set<Object> publishers, Set<Variable> followed) {
        Terms.visit(stream, node -> {
            if (node instanceof StreamCall call) {
                Optional.ofNullable(publisherOf(call)).ifPresent(publishers::add);
            } else if (node instanceof Term.Ref ref && followed.add(ref.variable())) {
                Optional.ofNullable(lets.get(ref.variable()))
                        .ifPresent(value -> addPublishers(value, publishers, followed));
            }
        });
    }

    private static @Nullable Object publisherOf(StreamCall call) {
        return call.combinator() == Combinator.FROM
                ? Terms.identity(call.arguments().get(0))
                : null;
    }
}
