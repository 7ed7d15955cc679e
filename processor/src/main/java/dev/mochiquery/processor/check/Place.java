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
record Place(JavaType type, String name, Span span, String shown) {
    Place(JavaType type, String name, Span span) {
        this(type, name, span, type.toString());
    }

    Place part(JavaType partType, String partName, Origin origin) {
        return new Place(partType, partName, origin.orElse(span));
    }

    Place at(Origin origin) {
        return new Place(type, name, origin.orElse(span), shown);
    }

    Problem doesNotFit(Term value) {
        return ResultProblems.doesNotFit(span, name, shown, value.type().toString());
    }
}
