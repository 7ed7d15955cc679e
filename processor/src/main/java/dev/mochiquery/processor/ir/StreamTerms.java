package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Type;
import java.util.List;

/** Tells streams from lists. The checker gives both the same steps, and the planner then pulls them apart. */
public final class StreamTerms {
    private StreamTerms() {}

    /** Whether a list's elements come as a stream delivers them. */
    public static boolean isStream(Term list) {
        Term bare = Terms.bare(list);
        if (isPublisher(bare)) {
            return true;
        } else if (bare instanceof Term.Let let) {
            return isStream(let.body());
        } else if (bare instanceof Term.If choice) {
            return isStream(choice.then()) || isStream(choice.otherwise());
        } else if (bare instanceof Windowed windowed) {
            return isStream(windowed.input().list());
        }
        return bare instanceof Query.Collect query && readsStream(query.steps());
    }

    private static boolean readsStream(List<Step> steps) {
        return steps.stream()
                .anyMatch(step -> step instanceof Step.Scan scan
                        ? isStream(scan.list())
                        : step instanceof Step.Join join
                                && readsStream(join.right().steps()));
    }

    public static boolean isPublisher(Node node) {
        return node instanceof Term term && term.type().isHeldIn(Container.Kind.PUBLISHER);
    }

    /** The same rows as a stream that can be subscribed to. */
    public static Query.Collect of(Query.Collect rows) {
        return new Query.Collect(
                rows.steps(), rows.select(), Type.streamOf(rows.type().element()), rows.origin());
    }
}
