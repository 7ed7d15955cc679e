package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;

/** Lets none pass between the stages of a stream, in a record of one field. Only the method's result cannot have it. */
final class Envelopes {
    private Envelopes() {}

    static Term around(Term value) {
        return around(value, value.type());
    }

    /** {@code type} is the value's own, or that of all the values that are to share a stream. */
    static Term around(Term value, Type type) {
        return type.canBeNone()
                ? new Term.RecordOf(
                        List.of(new Term.RecordOf.Entry("value", new Term.Retype(value, type))), Shape.Role.ENVELOPE)
                : value;
    }

    static Term opened(Term value) {
        return value.type().shape() instanceof Shape.Fields record && record.role() == Shape.Role.ENVELOPE
                ? Term.Field.of(value, record.fields().get(0))
                : value;
    }

    /** A list as a stream. */
    static Term stream(Term list, Span span) {
        Rows rows = Rows.at(list, "element", span);
        return StreamTerms.of(new Query.Collect(rows.steps(), around(rows.element()), new Origin(span)));
    }

    /** What a stream or the windows of a list carry. */
    static Term contentsOf(Term list) {
        if (!(list.type().isList()
                && list.type().element().shape() instanceof Shape.Fields record
                && record.role() == Shape.Role.ENVELOPE)) {
            return list;
        }
        Rows rows = Rows.of(list, "envelope");
        return rows.selecting(opened(rows.element())).toList();
    }
}
