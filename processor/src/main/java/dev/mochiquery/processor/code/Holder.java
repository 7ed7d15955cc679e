package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Cells.Cell;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.code.Value.Struct;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The cells that hold one value of any type, without boxing it. If the type can be none, that is how it starts. */
public final class Holder {
    private final Type type;
    private final Map<String, Holder> fields = new LinkedHashMap<>();
    private final @Nullable JavaType place;
    private final @Nullable Cell cell;

    /** Says whether the value is present, where null cannot. */
    private final @Nullable Cell flag;

    public Holder(Representation representation, Cells cells, Type type, String hint) {
        this.type = type;
        if (type.shape() instanceof Shape.Fields record) {
            for (Shape.Field field : record.fields()) {
                fields.put(
                        field.name(),
                        new Holder(representation, cells, field.type(), Names.compound(hint, field.name())));
            }
            place = null;
            cell = null;
        } else {
            place = new JavaType(representation.nameOf(type.shape()), type);
            cell = cells.declare(place.name(), hint);
        }
        boolean needsFlag = type.canBeNone() && (place == null || place.name().isPrimitive());
        flag = needsFlag ? cells.declare(TypeName.BOOLEAN, Names.compound("has", hint)) : null;
    }

    /** The type, allowing for none only where the block does not know that this value is present. */
    public static Type typeOf(Block block, Value value, Type type) {
        Shape shape = type.shape();
        if (shape instanceof Shape.Fields record && value instanceof Struct struct) {
            Block present = block.fork(value.present());
            shape = record.withTypes(field -> typeOf(present, struct.field(field.name()), field.type()));
        }
        return new Type(shape, block.simplify(value.present()).isTrue() ? Presence.ALWAYS : Presence.OPTIONAL);
    }

    /** The value must not read this holder. */
    public void set(Block block, Code row, Value value) {
        if (flag != null) {
            flag.set(block, row, block.simplify(value.present()).code());
        }
        if (cell != null && place != null) {
            cell.set(block, row, Places.write(block, value, place));
        }
        fields.forEach((name, field) -> field.set(block, row, ((Struct) value).field(name)));
    }

    public Value get(Code row) {
        return get(Cells.State.at(row));
    }

    public Value get(Cells.State state) {
        Condition present = flag == null ? Condition.TRUE : Condition.of(state.of(flag));
        if (cell == null || place == null) {
            Map<String, Value> values = new LinkedHashMap<>();
            fields.forEach((name, field) -> values.put(name, field.get(state)));
            return new Struct(values, present);
        }
        return flag == null && type.canBeNone()
                ? Scalar.nullable(state.of(cell), place.name())
                : new Scalar(state.of(cell), place.name(), present);
    }
}
