package dev.mochiquery.processor.check;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A query's latest {@code group by}.
 *
 * @param members the list of a group's rows
 * @param row one of those rows, in terms of the earlier variables
 * @param earlier the variables from before the grouping, which only an aggregate or a key may use
 */
record Grouping(List<Step.Bind> keys, Term key, Variable members, Term row, Set<Variable> earlier) {
    /** A value for each earlier row, as the list of that value for the group's rows. */
    Rows perRow(Term value, Origin origin) {
        Variable member = new Variable(Terms.hint(row, "row"), row.type());
        Map<Variable, Term> paths = new HashMap<>();
        locate(row, new Term.Ref(member), paths);
        return new Rows(
                List.of(new Step.Scan(member, new Term.Ref(members), Origin.NOWHERE)),
                Terms.substitute(value, paths),
                origin);
    }

    private static void locate(Term part, Term path, Map<Variable, Term> paths) {
        if (Terms.bare(part) instanceof Term.Ref ref) {
            paths.put(ref.variable(), path);
        } else if (Terms.bare(part) instanceof Term.RecordOf record) {
            for (Shape.Field field : ((Shape.Fields) record.type().shape()).fields()) {
                locate(record.get(field.name()), Term.Field.of(path, field), paths);
            }
        }
    }

    /** The term, reading the group's key wherever it repeats a key's expression. */
    Term withKeys(Term term) {
        for (Step.Bind binding : keys) {
            if (Terms.identity(binding.value()).equals(Terms.identity(term)) && !(term instanceof Term.Retype)) {
                return new Term.Ref(binding.variable());
            }
        }
        return term.map(this::withKeys);
    }
}
