package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.LAZY;
import static dev.mochiquery.processor.code.RuntimeClass.LISTS;
import static dev.mochiquery.processor.code.RuntimeClass.LOOKUPS;
import static dev.mochiquery.processor.code.RuntimeClass.STRINGS;
import static dev.mochiquery.processor.code.RuntimeClass.WINDOWS;

import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Locale;

/** The operations on whole Java collections, which the checker reduces list and map functions to. */
public enum ListOperation implements Operation {
    /** Of a collection, an array or a map. */
    SIZE,

    /** A collection as a list that is quick to index. */
    INDEXABLE,

    /** Of an indexable list, an array or a string. */
    HAS_INDEX,

    /** Of an indexable list or an array. */
    AT,
    SLICE,
    REVERSE,

    /** Of anything but an array: its windows of a size, a step apart, and whether a short last one counts. */
    WINDOWS,
    /** The same, of a stream or an iterator that the query has opened: closing the windows closes it. */
    CLOSING_WINDOWS,

    /** Of two iterators: the elements of the first and then those of the second, read as they are asked for. */
    CHAIN,

    /** A source that can be read only once, as one that can be read again. */
    REPLAY,

    /** Of a Java set. */
    CONTAINS,
    CONTAINS_NONE,

    /** Of a map. */
    GET;

    @Override
    public Value evaluate(Use use) {
        Code list = use.code(0);
        Code code = switch (this) {
            case SIZE -> size(use);
            case INDEXABLE -> Code.call(LISTS, "indexable", list);
            case HAS_INDEX -> Code.call(LISTS, "hasIndex", size(use), use.code(1));
            case AT -> {
                Code index = Code.call(LISTS, "index", size(use), use.code(1), use.site());
                yield isArray(use) ? list.at(index) : list.invoke("get", index);
            }
            case SLICE -> Code.call(LISTS, "slice", list, use.code(1), use.code(2));
            case REVERSE -> Code.call(LISTS, "reversed", list);
            case WINDOWS -> windows(use);
            case CLOSING_WINDOWS ->
                Code.call(LAZY, "owning", windows(use), isIterator(use) ? Code.call(LAZY, "resourceOf", list) : list);
            case CHAIN -> Code.call(LISTS, "chained", list, use.code(1));
            case REPLAY -> Code.call(LISTS, "replayable", iterator(use));
            case CONTAINS -> list.invoke("contains", key(use, elementOf(use)));
            case CONTAINS_NONE -> Code.call(LOOKUPS, "containsNone", list);
            case GET -> list.invoke("get", key(use, ((Shape.MapOf) use.shapes().get(0)).key()));
        };
        if (this == AT || this == GET) {
            JavaType place =
                    this == AT ? elementOf(use) : ((Shape.MapOf) use.shapes().get(0)).value();
            return Places.readOnce(use.block(), code, use.isPresent(), place, this == AT ? "element" : "value");
        }
        return new Scalar(code, use.block().unit().representation().nameOf(use.result()));
    }

    private static boolean isArray(Use use) {
        return Type.of(use.shapes().get(0)).isHeldIn(Container.Kind.ARRAY);
    }

    private static Code size(Use use) {
        if (use.shapes().get(0) == Shape.Basic.STRING) {
            return Code.call(STRINGS, "length", use.code(0));
        }
        return isArray(use) ? use.code(0).dot("length") : use.code(0).invoke("size");
    }

    private static JavaType elementOf(Use use) {
        return use.block().unit().representation().elementOf((Shape.ListOf)
                use.shapes().get(0));
    }

    private static Code windows(Use use) {
        return Code.call(LISTS, "windows", iterator(use), use.code(1), use.code(2), use.code(3), use.site());
    }

    private static boolean isIterator(Use use) {
        return Type.of(use.shapes().get(0)).isHeldIn(Container.Kind.ITERATOR);
    }

    private static Code iterator(Use use) {
        return isIterator(use) ? use.code(0) : use.code(0).invoke("iterator");
    }

    private static Code key(Use use, JavaType place) {
        return Places.write(use.block(), use.argument(1).presentIf(Condition.TRUE), place);
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return this == AT || this == WINDOWS || this == CLOSING_WINDOWS;
    }

    @Override
    public boolean isCostly() {
        return this == INDEXABLE || this == REVERSE;
    }

    @Override
    public String print(List<String> arguments) {
        return switch (this) {
            case AT, GET -> arguments.get(0) + "[" + arguments.get(1) + "]";
            case INDEXABLE -> arguments.get(0);
            default -> name().toLowerCase(Locale.ROOT) + "(" + String.join(", ", arguments) + ")";
        };
    }

    @Override
    public boolean repeatsArguments() {
        return true;
    }
}
