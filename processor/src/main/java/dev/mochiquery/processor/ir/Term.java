package dev.mochiquery.processor.ir;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Operation;
import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.JavaMethod;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A typed expression. The ones that hold steps are {@link Query}s. */
public interface Term extends Node {
    Term TRUE = new Constant(true, Type.BOOL);
    Term FALSE = new Constant(false, Type.BOOL);
    Term NONE = new Constant(null, Type.NONE);

    /** Stands in for an expression whose error is already reported. */
    Term ERROR = new Constant(null, Type.ERROR);

    Type type();

    @Override
    Term map(UnaryOperator<Term> change);

    /**
     * A literal. An int is a {@code Long}, a decimal a {@code BigDecimal}, an enum constant its name, and none is null.
     * A float is a {@code BigDecimal} too, so that it can still be read exactly if it meets a decimal.
     */
    record Constant(@Nullable Object value, Type type, Origin origin) implements Term {
        public Constant(@Nullable Object value, Type type) {
            this(value, type, Origin.NOWHERE);
        }

        public static Constant none(Type type) {
            return new Constant(null, type.with(Presence.OPTIONAL));
        }

        public static Constant of(long value) {
            return new Constant(value, Type.of(new Shape.Int(value, value)));
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return this;
        }
    }

    record Ref(Variable variable, Origin origin) implements Term {
        public Ref(Variable variable) {
            this(variable, Origin.NOWHERE);
        }

        @Override
        public Type type() {
            return variable.type();
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return this;
        }
    }

    /** {@code member} is how Java reads it, or null for a field of a record literal. */
    record Field(Term target, String name, @Nullable Member member, Type type) implements Term {
        /** The field of a record literal, without building the record where it stands right there. */
        public static Term of(Term record, Shape.Field field) {
            Type type = field.type().orNoneIf(record.type().presence());
            return new Field(record, field.name(), null, type).map(UnaryOperator.identity());
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            Term record = change.apply(target);
            int component = record instanceof Construct made && made.isPlain()
                    ? made.factory().names().indexOf(name)
                    : -1;
            if (component >= 0) {
                return ((Construct) record).arguments().get(component);
            }
            return record instanceof RecordOf literal ? literal.get(name) : new Field(record, name, member, type);
        }
    }

    record RecordOf(List<Entry> entries, Shape.Role role) implements Term {
        public RecordOf(List<Entry> entries) {
            this(entries, Shape.Role.PLAIN);
        }

        /** Where the label and the value stand. */
        public record Entry(String name, Term value, Origin label, Origin origin) {
            public Entry(String name, Term value) {
                this(name, value, Origin.NOWHERE, Origin.NOWHERE);
            }

            public Entry with(Term other) {
                return new Entry(name, other, label, origin);
            }
        }

        /** A record of the values, each named as {@link Terms#hint} names it, and no two alike. */
        public static RecordOf holding(List<? extends Term> values) {
            List<Entry> entries = new ArrayList<>();
            // Spark does not tell a struct's fields apart by their case.
            Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            for (Term value : values) {
                String hint = Terms.hint(value, "key");
                String name = hint;
                for (int number = entries.size() + 1; !taken.add(name); number++) {
                    name = hint + number;
                }
                entries.add(new Entry(name, value));
            }
            return new RecordOf(entries);
        }

        public boolean hasAll(Collection<String> names) {
            return Set.copyOf(Terms.each(entries, Entry::name)).containsAll(names);
        }

        public Term get(String name) {
            return entries.stream()
                    .filter(entry -> entry.name().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .value();
        }

        @Override
        public Type type() {
            return Type.of(new Shape.Fields(
                    Terms.each(
                            entries,
                            entry -> new Shape.Field(entry.name(), entry.value().type())),
                    role));
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new RecordOf(Terms.each(entries, entry -> entry.with(change.apply(entry.value()))), role);
        }
    }

    /**
     * A new Java object. The arguments are in the factory's order, and each fits its place.
     *
     * @param isPlain whether it is known to be a record that only holds its arguments
     */
    record Construct(Factory factory, List<Term> arguments, boolean isPlain) implements Term {
        public Construct(Factory factory, List<Term> arguments) {
            this(factory, arguments, false);
        }

        /** Whether it only puts its arguments in a record, even if the plan does not rely on that. */
        public boolean isOfPlainRecord() {
            return isPlain
                    || (factory.product().isPlainRecord()
                            && factory.setters() == null
                            && Terms.each(
                                            factory.inputs(),
                                            input -> List.of(
                                                    input.name(), input.type().name()))
                                    .equals(Terms.each(
                                            factory.product().components(),
                                            part -> List.of(
                                                    part.name(), part.type().name()))));
        }

        /** A record literal, or a plain record as the literal that has the same fields. */
        public static Optional<RecordOf> asLiteral(Term term) {
            if (!(term instanceof Construct plain && plain.isPlain)) {
                return term instanceof RecordOf literal ? Optional.of(literal) : Optional.empty();
            }
            List<RecordOf.Entry> entries = new ArrayList<>();
            plain.factory
                    .names()
                    .forEach(name -> entries.add(new RecordOf.Entry(name, plain.arguments.get(entries.size()))));
            return Optional.of(new RecordOf(entries));
        }

        @Override
        public Type type() {
            return Type.of(new Shape.Instance(factory.product()));
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Construct(factory, Terms.each(arguments, change), isPlain);
        }

        @Override
        public boolean runsUserCode() {
            return !isPlain;
        }
    }

    record ListOf(List<Term> elements, Type type) implements Term {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new ListOf(Terms.each(elements, change), type);
        }
    }

    /** The ints from one up to another. It is only ever the list of a scan, and so is never built. */
    record Range(Term from, Term to) implements Term {
        @Override
        public Type type() {
            return Type.listOf(Type.of(((Shape.Int) from.type().shape())
                    .union((Shape.Int) to.type().shape())));
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Range(change.apply(from), change.apply(to));
        }
    }

    /** A static field. */
    record Static(TypeName owner, String name, JavaType javaType) implements Term {
        @Override
        public Type type() {
            return javaType.type();
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return this;
        }
    }

    /**
     * A call of a Java method. It is none, and is not made, if the receiver is none or an argument that must not be.
     *
     * @param receiver null for a static method, and for one of the interface's own
     */
    record Call(@Nullable Term receiver, JavaMethod method, List<Term> arguments, Type type, Origin origin)
            implements Term {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Call(
                    receiver == null ? null : change.apply(receiver),
                    method,
                    Terms.each(arguments, change),
                    type,
                    origin);
        }

        @Override
        public boolean runsUserCode() {
            return true;
        }
    }

    record Apply(Operation operation, List<Term> arguments, Type type, Origin origin) implements Term {
        /** The result is none when any argument is. */
        public static Apply of(Operation operation, List<Term> arguments, Shape result, Origin origin) {
            Type type = Type.of(result);
            for (Term argument : arguments) {
                type = type.orNoneIf(argument.type().presence());
            }
            return new Apply(operation, arguments, type, origin);
        }

        public List<Shape> shapes() {
            return Terms.each(arguments, argument -> argument.type().shape());
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Apply(operation, Terms.each(arguments, change), type, origin);
        }

        @Override
        public boolean canFail() {
            return operation.canFail(shapes());
        }
    }

    /** {@code operands} is the type that both sides have been converted to. */
    record Compare(Comparison comparison, Term left, Term right, Type operands) implements Test {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Compare(comparison, change.apply(left), change.apply(right), operands);
        }
    }

    /** {@code &&} if {@code all}, and otherwise {@code ||}. It stops early, and reads none as false. */
    record Logical(boolean all, List<Term> operands) implements Test {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Logical(all, Terms.each(operands, change));
        }
    }

    record Not(Term operand) implements Test {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Not(change.apply(operand));
        }
    }

    record IsPresent(Term operand) implements Test {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new IsPresent(change.apply(operand));
        }
    }

    /** A term that is true or false, and never none. */
    interface Test extends Term {
        @Override
        default Type type() {
            return Type.BOOL;
        }
    }

    record If(Term condition, Term then, Term otherwise, Type type) implements Term {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new If(change.apply(condition), change.apply(then), change.apply(otherwise), type);
        }
    }

    /** {@code value ?? fallback}. */
    record Default(Term value, Term fallback, Type type) implements Term {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Default(change.apply(value), change.apply(fallback), type);
        }
    }

    /** The same value, of which more is known here, such as that it is not none; or less, such as only its supertype. */
    record Retype(Term value, Type type) implements Term {
        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Retype(change.apply(value), type);
        }
    }

    /** The value, or an exception if it is none. */
    record Require(Term value, Origin origin) implements Term {
        @Override
        public Type type() {
            return Type.of(value.type().shape());
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Require(change.apply(value), origin);
        }

        @Override
        public boolean canFail() {
            return true;
        }
    }

    /** {@code lazy} says whether the value must not be computed before the body first needs it. */
    record Let(Variable variable, Term value, boolean lazy, Term body) implements Term {
        @Override
        public Type type() {
            return body.type();
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Let(variable, change.apply(value), lazy, change.apply(body));
        }

        @Override
        public List<Variable> binds() {
            return List.of(variable);
        }
    }
}
