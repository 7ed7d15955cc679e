package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.datalog.Symbols;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers the values of some Datalog columns, and gives each back for its number. */
final class SymbolTable {
    private final KeyTable keys;
    private final JavaType place;

    /** The values in order, unless the table holds them itself. */
    private final @Nullable Code values;

    SymbolTable(Symbols symbols, Block block) {
        Type type = symbols.type().is(Shape.Basic.NONE) ? Type.STRING.with(Presence.OPTIONAL) : symbols.type();
        String hint = RuleCode.hintFor(symbols.name());
        keys = new KeyTable(block, type, Names.compound(hint, "numbers"), block::declare, RowCount.SMALL);
        place = block.unit().representation().elementOf(new Shape.ListOf(type, null));
        TypeName list = ParameterizedTypeName.get(ClassName.get(ArrayList.class), place.name());
        values = keys.holdsKeys()
                ? null
                : block.declare(
                        ParameterizedTypeName.get(ClassName.get(List.class), place.name()),
                        Names.compound(hint, "values"),
                        Places.construct(list, List.of()));
    }

    /** The code is to be written once. */
    Code add(Block block, Value value) {
        if (values == null) {
            return keys.add(block, value);
        }
        Code number = block.declareForEffect(TypeName.INT, "number", keys.add(block, value));
        Block isNew = block.when(Condition.compare(number, "==", values.invoke("size")));
        isNew.add(values.invoke("add", Places.write(isNew, value, place)));
        return number;
    }

    /** -1 for a value that no fact has. */
    Code find(Block block, Value value) {
        return keys.find(block, value);
    }

    Value value(Block block, Code number) {
        return values == null ? keys.key(block, number) : Places.read(block, values.invoke("get", number), place);
    }
}
