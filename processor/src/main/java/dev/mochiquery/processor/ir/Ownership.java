package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.io.InputStream;
import java.io.Reader;
import java.util.List;
import java.util.stream.Stream;

/** Which sources the query must close, because its caller never holds them. */
public final class Ownership {
    /** The fields of what {@link #tagged} gives. */
    public static final String SOURCE = "source";

    public static final String IS_OWNED = "isOwned";

    private Ownership() {}

    /**
     * Whether it can be a {@code Stream}, an {@code InputStream} or a {@code Reader} that a call opens, or is an iterator
     * of the query's own over such a stream or over a file.
     */
    public static boolean owns(Term source) {
        if (source.type().isHeldIn(Container.Kind.ITERATOR)) {
            return source.type().javaClass() == null
                    && Terms.any(
                            source,
                            node -> node instanceof Load
                                    || (node instanceof Term.Call call && isStream(call) && isOpened(call)));
        }
        return outcomes(source).anyMatch(Ownership::isOpened);
    }

    /** Whether a lazy query would hold such a source open between two of its rows. */
    public static boolean pausesInOwnedSource(Query query) {
        return query.steps().stream().anyMatch(step -> step instanceof Step.Zip zip && owns(zip.list()))
                || (query.steps().get(0) instanceof Step.Scan scan
                        && (owns(scan.list())
                                || (Terms.bare(scan.list()) instanceof Query inner && pausesInOwnedSource(inner))));
    }

    /** A record of the source and of whether to close it, which for a choice depends on the branch that is taken. */
    public static Term tagged(Term source) {
        Type type = Type.of(new Shape.Fields(List.of(
                new Shape.Field(SOURCE, source.type().with(Presence.OPTIONAL)), new Shape.Field(IS_OWNED, Type.BOOL))));
        return tagged(source, type);
    }

    private static Term tagged(Term source, Type type) {
        Term bare = Terms.bare(source);
        if (!owns(source) || !canBeCallers(source)) {
            return tag(source, owns(source) ? Term.TRUE : Term.FALSE);
        } else if (bare instanceof Term.If choice) {
            return new Term.If(choice.condition(), tagged(choice.then(), type), tagged(choice.otherwise(), type), type);
        } else if (bare instanceof Term.Let let) {
            return new Term.Let(let.variable(), let.value(), let.lazy(), tagged(let.body(), type));
        }
        Term.Ref first = new Term.Ref(new Variable("first", type));
        List<Shape.Field> fields = ((Shape.Fields) type.shape()).fields();
        Term value = Term.Field.of(first, fields.get(0));
        if (bare instanceof Term.Default choice) {
            Term chosen = new Term.If(new Term.IsPresent(value), first, tagged(choice.fallback(), type), type);
            return new Term.Let(first.variable(), tagged(choice.value(), type), false, chosen);
        }
        Term.Require required = (Term.Require) bare;
        Term present = tag(new Term.Require(value, required.origin()), Term.Field.of(first, fields.get(1)));
        return new Term.Let(first.variable(), tagged(required.value(), type), false, present);
    }

    private static Term tag(Term source, Term isOwned) {
        return new Term.RecordOf(
                List.of(new Term.RecordOf.Entry(SOURCE, source), new Term.RecordOf.Entry(IS_OWNED, isOwned)));
    }

    /** What a choice can give, however deep its branches go. */
    private static Stream<Term> outcomes(Term term) {
        Term bare = Terms.bare(term);
        if (bare instanceof Term.Require required) {
            return outcomes(required.value());
        } else if (bare instanceof Term.Let let) {
            return outcomes(let.body());
        } else if (bare instanceof Term.If choice) {
            return Stream.concat(outcomes(choice.then()), outcomes(choice.otherwise()));
        } else if (bare instanceof Term.Default choice) {
            return Stream.concat(outcomes(choice.value()), outcomes(choice.fallback()));
        }
        return Stream.of(bare);
    }

    /** Whether some branch gives a stream that the query did not open. */
    public static boolean canBeCallers(Term source) {
        return !source.type().isHeldIn(Container.Kind.ITERATOR)
                && outcomes(source)
                        .anyMatch(each ->
                                !(each instanceof Term.Constant || each instanceof Query.Collect || isOpened(each)));
    }

    private static boolean isOpened(Term term) {
        return term instanceof Term.Call call
                && (isStream(call) || isInput(call))
                && !readsField(call)
                && !wrapsCallers(call);
    }

    /** A record's accessor or a plain getter. One that declares a checked exception does more than read its field. */
    private static boolean readsField(Term.Call call) {
        JavaClass owner =
                call.receiver() == null ? null : call.receiver().type().javaClass();
        String name = call.method().name();
        return owner != null
                && call.arguments().isEmpty()
                && call.method().checkedExceptions().isEmpty()
                && (owner.hasField(name)
                        || (name.matches("get.+") && owner.hasField(Names.decapitalised(name.substring(3)))));
    }

    /** Closing what a call has made of the caller's stream would close that too. */
    private static boolean wrapsCallers(Term.Call call) {
        return call.children().stream()
                .anyMatch(given -> (isStream(call) ? isStream(given) : isInput(given)) && canBeCallers(given));
    }

    private static boolean isStream(Term term) {
        return term.type().isHeldIn(Container.Kind.STREAM);
    }

    private static boolean isInput(Term term) {
        JavaClass type = term.type().javaClass();
        return type != null && (type.isSubclassOf(InputStream.class) || type.isSubclassOf(Reader.class));
    }
}
