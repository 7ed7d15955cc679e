package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Variable;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The variables in scope at one place in generated code. It exists only at compile time. */
final class Row {
    static final Row EMPTY = new Row(Map.of(), Map.of());

    private final Map<Path, Binding> bindings;
    private final Map<Variable, BuiltIndex.Access> indexes;

    private Row(Map<Path, Binding> bindings, Map<Variable, BuiltIndex.Access> indexes) {
        this.bindings = bindings;
        this.indexes = indexes;
    }

    Row with(Variable variable, Value value) {
        return with(Map.of(new Path(variable, null), block -> value));
    }

    Row with(Map<Path, Binding> more) {
        Map<Path, Binding> all = new HashMap<>(bindings);
        all.putAll(more);
        return new Row(all, indexes);
    }

    Row withIndex(Variable variable, BuiltIndex.Access index) {
        Map<Variable, BuiltIndex.Access> all = new HashMap<>(indexes);
        all.put(variable, index);
        return new Row(bindings, all);
    }

    @Nullable
    Binding find(Path path) {
        return bindings.get(path);
    }

    BuiltIndex.Access index(Variable variable) {
        return Objects.requireNonNull(indexes.get(variable), variable.name());
    }
}
