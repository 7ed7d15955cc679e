package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.GROUP_MEMO;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds a group by its id alone, in a grouping such as {@code c.id, c.name, c.phone} where that decides the other keys.
 * Those are then only compared with the group's own, which are mostly the very same objects. The table of whole keys
 * gets just the groups whose id an earlier group has.
 */
final class LeadingKey {
    /** Two keys are as likely to be independent. */
    private static final int MIN_KEYS = 3;

    private final Variable id;
    private final Term key;
    private final Map<Variable, Holder> firstKeys;
    private final Store store;
    private final KeyTable ids;
    private final Code byId;
    private final Code byKey;

    /** {@code key} is a record of the variables of {@code firstKeys}. */
    LeadingKey(Variable id, Term key, Map<Variable, Holder> firstKeys, Store store, Block prologue) {
        this.id = id;
        this.key = key;
        this.firstKeys = firstKeys;
        this.store = store;
        ids = new KeyTable(prologue, id.type(), "ids", store::table, store.capacity());
        byId = store.table(GROUP_MEMO, "byId", Places.construct(GROUP_MEMO, List.of()));
        byKey = store.table(GROUP_MEMO, "byKey", Places.construct(GROUP_MEMO, List.of()));
    }

    /** The first key that looks like an id: a field that is a long. */
    static Optional<Variable> among(List<Step.Bind> keys) {
        return keys.stream()
                .filter(key -> keys.size() >= MIN_KEYS
                        && Terms.isPath(key.value())
                        && key.variable().type().shape().equals(Shape.Int.LONG))
                .map(Step.Bind::variable)
                .findFirst();
    }

    /** The group's number, which is the store's size if the group is new. */
    Code numberOf(Block block, Function<Term, Value> values, KeyTable wholeKeys) {
        Code first = byId.invoke("getOrPut", ids.add(block, values.apply(new Term.Ref(id))), store.size());
        Code number = block.declare(TypeName.INT, "found", first);
        Block known = block.when(Condition.compare(number, "<", store.size()));
        List<Condition> isSame = new ArrayList<>();
        firstKeys.forEach((variable, held) -> {
            if (variable != id) {
                isSame.add(Comparison.EQUAL.test(
                        known, values.apply(new Term.Ref(variable)), held.get(number), variable.type()));
            }
        });
        Block other = known.when(Condition.all(isSame).not());
        other.add("$L = $L", number, byKey.invoke("getOrPut", wholeKeys.add(other, values.apply(key)), store.size()));
        return number;
    }
}
