package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.ResultProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.JavaType;

/**
 * Where in Java a value is to go.
 *
 * @param name as a message starts with it: "Spend.total"
 * @param span the expression that gives the value
 * @param shown the type as a message names it
 */
record Place(JavaType type, String name, Span span, String shown, Kind kind) {
    /** What the place makes of none. */
    enum Kind {
        /** Null, if its type allows that. */
        ORDINARY,
        /** A stream's element or a future's value, which is never null. */
        DELIVERED,
        /** The value of a {@code Mono}, which completes empty. */
        OMITTED
    }

    Place(JavaType type, String name, Span span, String shown) {
        this(type, name, span, shown, Kind.ORDINARY);
    }

    Place(JavaType type, String name, Span span) {
        this(type, name, span, type.toString());
    }

    Place part(JavaType partType, String partName, Origin origin) {
        return new Place(partType, partName, origin.orElse(span));
    }

    Place at(Origin origin) {
        return new Place(type, name, origin.orElse(span), shown, kind);
    }

    Place as(Kind other) {
        return new Place(type, name, span, shown, other);
    }

    Problem doesNotFit(Term value) {
        return ResultProblems.doesNotFit(span, name, shown, value.type().toString());
    }
}
