package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a question is answered.
 *
 * @param asked the fact that says what was asked, if the rules need that
 * @param answer the atom whose matches are the answers
 * @param limited the relations whose rules invent values
 * @param resumes whether it is asked again and again, and goes on from what it has derived
 */
public record Fixpoint(
        List<Stratum> strata, @Nullable Atom asked, Atom answer, Set<Relation> limited, boolean resumes) {
    /**
     * Relations that are derived together.
     *
     * @param once the rules that read only complete relations
     * @param repeated for each other rule, a copy for each atom that can still grow: that atom comes first, and matches
     *     only new facts
     * @param followsQuestions whether each question can add to it
     */
    public record Stratum(
            List<Relation> relations, List<DatalogRule> once, List<DatalogRule> repeated, boolean followsQuestions) {}

    public List<DatalogRule> rules() {
        return strata.stream()
                .flatMap(stratum -> Stream.concat(stratum.once().stream(), stratum.repeated().stream()))
                .toList();
    }
}
