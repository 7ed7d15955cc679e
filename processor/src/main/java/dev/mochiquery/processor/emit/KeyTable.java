package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.DECIMAL_KEYS;
import static dev.mochiquery.processor.code.RuntimeClass.LONG_KEYS;
import static dev.mochiquery.processor.code.RuntimeClass.OBJECT_KEYS;
import static dev.mochiquery.processor.code.RuntimeClass.OBJECT_MERGE_KEYS;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.builtin.Leaf;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Numbers the values of any type in order of first appearance, for groups, joins and {@code distinct}.
 *
 * <p>A key's leaves are packed into one long. A leaf that is too wide for that, such as a string, is first replaced by
 * its number in a table of its own. So there is no key object, and there are only two kinds of table.
 */
final class KeyTable {
    private static final int MAX_PACKED_BITS = 63;
    private static final int NUMBER_BITS = 29;
    private static final int INT_BITS = 33;
    private static final int ORDINAL_BITS = 16;

    /** A key's leaves, and whether to {@code add} them or only {@code find} them. */
    private record Lookup(Block block, List<Leaf> leaves, String method) {
        Scalar key(int index) {
            Leaf leaf = leaves.get(index);
            Scalar key = leaf.domain().hashKey(leaf.value());
            return key.presentIf(leaf.type().canBeNone() ? block.simplify(key.present()) : Condition.TRUE);
        }
    }

    /** A number that is not negative, unless a table did not find something. */
    private record Part(int bits, String hint, Function<Lookup, Code> code) {}

    private final Type type;
    private final Cells.Variables owner;
    private final boolean merges;
    private final Code expectedKeys;
    private final List<Leaf> layout;
    private final Part root;
    private final List<Code> tables = new ArrayList<>();
    private Code lastTable = Code.NULL;

    KeyTable(Block block, Type type, String hint, Cells.Variables owner, Code expectedKeys) {
        this(block, type, hint, owner, expectedKeys, false);
    }

    /** With {@code merges}, the key has one leaf that is never none, and both sides of a join are sorted by it. */
    KeyTable(Block block, Type type, String hint, Cells.Variables owner, Code expectedKeys, boolean merges) {
        this.merges = merges;
        this.type = type;
        this.owner = owner;
        layout = Leaf.of(block, block.unit().representation().none(type.shape()), type, Leaf.Purpose.EQUALITY, hint);
        this.expectedKeys = expectedKeys;
        root = layout.size() == 1 ? numbered(0, hint) : numbered(packed(), hint);
    }

    private Part packed() {
        Part high = part(0);
        for (int i = 1; i < layout.size(); i++) {
            Part low = part(i);
            if (high.bits() + low.bits() > MAX_PACKED_BITS) {
                high = numbered(high, Names.compound(high.hint(), "numbers"));
            }
            Part first = high;
            high = new Part(
                    first.bits() + low.bits(),
                    low.hint(),
                    lookup -> Code.call(
                            LONG_KEYS,
                            "pack",
                            first.code().apply(lookup),
                            low.code().apply(lookup),
                            Code.of("$L", low.bits())));
        }
        return high;
    }

    private Part part(int index) {
        Leaf leaf = layout.get(index);
        boolean isOrdinal = leaf.domain() == Domain.ENUM || leaf.domain() == Domain.BOOL;
        if (!isOrdinal && !(leaf.type().shape() instanceof Shape.Int range && range.fitsIn(Shape.Int.INT))) {
            return numbered(index, Names.compound(leaf.hint(), "numbers"));
        }
        if (leaf.isPresenceOnly()) {
            return new Part(
                    1, leaf.hint(), lookup -> lookup.key(index).present().choose(Code.of("1"), Code.of("0")));
        }
        return new Part(isOrdinal ? ORDINAL_BITS : INT_BITS, leaf.hint(), lookup -> {
            Scalar key = lookup.key(index);
            Code part = isOrdinal
                    ? key.code().binary("+", Code.of("1"))
                    : Code.call(LONG_KEYS, "part", Places.primitive(key, TypeName.INT));
            return key.present().choose(part, Code.of("0"));
        });
    }

    private Part numbered(int index, String hint) {
        Leaf leaf = layout.get(index);
        if (leaf.domain() == Domain.DECIMAL && !merges) {
            Code decimals = table(DECIMAL_KEYS, hint);
            return new Part(
                    NUMBER_BITS,
                    leaf.hint(),
                    lookup -> decimals.invoke(
                            lookup.method(), lookup.leaves().get(index).value().orNull(lookup.block())));
        }
        // A Java record's component may be a box, which is as good as a primitive wherever it is present.
        TypeName javaType = leaf.domain().hashKey(leaf.value()).javaType();
        TypeName keyType = leaf.domain() == Domain.INT ? TypeName.LONG : javaType;
        Code table = table(
                keyType.isPrimitive()
                        ? LONG_KEYS
                        : ParameterizedTypeName.get(merges ? OBJECT_MERGE_KEYS : OBJECT_KEYS, keyType),
                hint);
        return new Part(NUMBER_BITS, leaf.hint(), lookup -> {
            Scalar key = lookup.key(index);
            return keyType.isPrimitive()
                    ? key.present()
                            .choose(table.invoke(lookup.method(), key.code()), table.invoke(lookup.method() + "None"))
                    : table.invoke(lookup.method(), key.orNull(lookup.block()));
        });
    }

    private Part numbered(Part packed, String hint) {
        Code table = table(LONG_KEYS, hint);
        return new Part(
                NUMBER_BITS,
                packed.hint(),
                lookup -> table.invoke(
                        lookup.method(),
                        lookup.block()
                                .declare(TypeName.LONG, "packed", packed.code().apply(lookup))));
    }

    private Code table(TypeName tableType, String hint) {
        lastTable = owner.declare(tableType, hint, Places.construct(tableType, List.of(expectedKeys)));
        tables.add(lastTable);
        return lastTable;
    }

    /** After this, threads can find keys at the same time, and none may be added. */
    void freeze(Block block) {
        tables.forEach(table -> block.add(table.invoke("freeze")));
    }

    /** The key's number, which is the table's former size if the key is new. */
    Code add(Block block, Value key) {
        return lookUp(block, key, "add");
    }

    /** Adds the key, and gives the block for what happens only if it is new. */
    Block whenNew(Block block, Value key) {
        return whenNew(block, () -> block.declare(TypeName.INT, "number", add(block, key)));
    }

    /** The same for a caller that writes the adding itself, and gives the number. */
    Block whenNew(Block block, Supplier<Code> adding) {
        Code known = block.declare(TypeName.INT, "known", size());
        return block.when(Condition.compare(adding.get(), "==", known));
    }

    /** The key's number, or -1. */
    Code find(Block block, Value key) {
        return lookUp(block, key, "find");
    }

    private Code lookUp(Block block, Value key, String method) {
        return root.code().apply(new Lookup(block, Leaf.of(block, key, type, Leaf.Purpose.EQUALITY, ""), method));
    }

    /** The runtime's {@code LongKeys}, for a key that is one value whose hash key is an integer. */
    Code ofLongs() {
        return lastTable;
    }

    Code size() {
        return lastTable.invoke("size");
    }

    /** Whether the table holds each key just as it was first given, so that nothing else need keep it. */
    boolean holdsKeys() {
        Domain domain = layout.get(0).domain();
        return !Leaf.isComposite(type.shape())
                && (domain == Domain.INT || domain == Domain.OBJECT || domain == Domain.DECIMAL);
    }

    Value key(Block block, Code number) {
        return key(block, number, UnaryOperator.identity());
    }

    /** A key of the table that code reads once it has been changed so. */
    Value key(Block block, Code number, UnaryOperator<Code> change) {
        Code table = change.apply(lastTable);
        Code key = table.invoke("key", number);
        if (type.isInt()) {
            Condition isNone = type.canBeNone() ? Condition.of(table.invoke("isNone", number)) : Condition.FALSE;
            return new Scalar(key, TypeName.LONG, isNone.not());
        }
        return Places.read(block, key, block.unit().representation().placeFor(type));
    }
}
