package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.List;
import java.util.function.UnaryOperator;

/** A sort that keeps only the rows of one page. */
public record TopK(Step.Sort sort, Step.Page page) implements Step {
    @Override
    public Step map(UnaryOperator<Term> change) {
        return new TopK(sort.map(change), page.map(change));
    }

    @Override
    public List<Term> setup() {
        return Terms.concat(sort.setup(), page.setup());
    }
}
