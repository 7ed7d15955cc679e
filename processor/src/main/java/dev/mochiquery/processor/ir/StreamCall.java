package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** A stream that the runtime makes of others. Its arguments are streams, and then a duration or a width if it needs one. */
public record StreamCall(Combinator combinator, List<Term> arguments, Type type, Origin origin) implements Term {
    /** Each is the method of that name in the runtime's {@code Streams}. */
    public enum Combinator {
        /** The user's own publisher, as a {@code Flux}. */
        FROM,
        /** The same, for readers that may have to share one subscription. */
        SHARED,
        SHARING,
        SHARING_IN_STEP,
        MERGE,
        CONCAT,
        MERGE_ALL,
        CONCAT_ALL,
        MERGE_SOME,
        CONCAT_AHEAD,
        ZIP,
        COMBINE_LATEST,
        DEBOUNCE,
        THROTTLE;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new StreamCall(combinator, Terms.each(arguments, change), type, origin);
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
