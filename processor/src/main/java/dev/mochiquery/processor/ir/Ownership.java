package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Container;

/** Which sources the query must close, because its caller never holds them. */
public final class Ownership {
    private Ownership() {}

    /** Whether it is a stream that a call returns, or an iterator of the query's own over one or over a file. */
    public static boolean owns(Term list) {
        Term bare = Terms.bare(list);
        if (list.type().isHeldIn(Container.Kind.ITERATOR)) {
            return list.type().javaClass() == null
                    && Terms.any(
                            list, node -> node instanceof Load || (node instanceof Term.Call call && isStream(call)));
        } else if (bare instanceof Term.Require required) {
            return owns(required.value());
        } else if (bare instanceof Term.If choice) {
            return owns(choice.then()) && owns(choice.otherwise());
        } else if (bare instanceof Term.Default choice) {
            return owns(choice.value()) && owns(choice.fallback());
        }
        return bare instanceof Term.Call && isStream(bare);
    }

    /** Whether a lazy query would hold such a source open between two of its rows. */
    public static boolean pausesInOwnedSource(Query query) {
        return query.steps().stream().anyMatch(step -> step instanceof Step.Zip zip && owns(zip.list()))
                || (query.steps().get(0) instanceof Step.Scan scan
                        && (owns(scan.list())
                                || (Terms.bare(scan.list()) instanceof Query inner && pausesInOwnedSource(inner))));
    }

    private static boolean isStream(Term call) {
        return call.type().isHeldIn(Container.Kind.STREAM);
    }
}
