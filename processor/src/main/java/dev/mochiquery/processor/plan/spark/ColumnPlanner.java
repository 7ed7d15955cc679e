package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;
import static dev.mochiquery.processor.plan.spark.SparkCall.runtime;
import static dev.mochiquery.processor.plan.spark.SparkCall.text;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.SparkForm;
import dev.mochiquery.processor.builtin.TextOperation;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Deferred;
import dev.mochiquery.processor.plan.PureCalls;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Turns a term without subqueries into a column: Spark's own where that means the same, and else a UDF. */
final class ColumnPlanner {
    private final Job job;
    private final Map<Object, Col> columns;

    ColumnPlanner(Job job, Map<Object, Col> columns) {
        this.job = job;
        this.columns = columns;
    }

    Col value(Term given) {
        Term term = Terms.bare(given);
        return term instanceof Term.Test
                ? condition(term).twoValued()
                : builtIn(term).orElseGet(() -> udf(term));
    }

    /** It may be null for false. */
    Col condition(Term given) {
        Term term = Terms.bare(given);
        return builtIn(term).orElseGet(() -> udf(term));
    }

    /** The value, in a form that Spark finds equal just when the language does. */
    Col key(Term term) {
        if (!Encodable.hasSameEquality(term.type())) {
            job.requireEncodable(term);
            throw job.refuse(
                    term,
                    "A key of type " + term.type().shape() + ", which has an equality of its own,",
                    "Use its fields as the key.");
        }
        Col value = value(term);
        return term.type().isList()
                ? new Col(function("coalesce", value.code(), function("array")), false, value.canFail())
                : value;
    }

    /** The columns that order as the value does, each with nones last. */
    List<Term> sortKeys(Col value, Type type, Term where) {
        if (Encodable.isEnum(type)) {
            return List.of(runtime(
                    "ordinal",
                    value.code(),
                    new SparkCall.ClassLiteral(
                            Objects.requireNonNull(type.javaClass()).name())));
        } else if (Encodable.isOrdered(type) || type.is(Shape.Basic.NONE)) {
            return List.of(value.code());
        } else if (Encodable.fieldsOf(type).isEmpty()
                || (type.javaClass() != null && type.javaClass().isComparable())) {
            throw job.refuse(
                    where,
                    "Ordering by a " + type.shape(),
                    "Order by its fields, or by a string or a number that is made of it.");
        }
        List<Term> keys = new ArrayList<>(List.of(function("when", on(value.code(), "isNotNull"), Term.TRUE)));
        Encodable.fieldsOf(type)
                .forEach(field -> keys.addAll(
                        sortKeys(value.with(on(value.code(), "getField", text(field.name()))), field.type(), where)));
        return keys;
    }

    /** A column that orders as a decimal does, however many digits it has after the point. */
    Col decimalOrder(Term decimal) {
        Col digits =
                value(Term.Apply.of(TextOperation.STR, List.of(decimal), Shape.Basic.STRING, Job.originOf(decimal)));
        return digits.with(runtime("decimalOrder", digits.code())).failing(true);
    }

    Col udf(Term term) {
        return new UdfPlanner(job, this).plan(term);
    }

    /** A variable, or a field that a column holds. */
    Optional<Col> path(Term given) {
        Term term = Terms.bare(given);
        Col known = Terms.isPath(term) ? columns.get(Terms.identity(term)) : null;
        if (known != null) {
            return Optional.of(known);
        } else if (term instanceof Term.Ref ref && columns.containsKey(new Relation.IsThere(ref.variable()))) {
            return wholeRow(ref);
        }
        return term instanceof Term.Field field
                ? path(field.target()).flatMap(owner -> field(field, owner))
                : Optional.empty();
    }

    Optional<Col> presenceOf(Term term) {
        return Optional.ofNullable(
                Terms.bare(term) instanceof Term.Ref ref ? columns.get(new Relation.IsThere(ref.variable())) : null);
    }

    private Optional<Col> wholeRow(Term.Ref row) {
        List<Term> fields = new ArrayList<>();
        for (Shape.Field field : Encodable.fieldsOf(row.type())) {
            Col value = columns.get(List.of(row, field.name()));
            if (value == null) {
                return Optional.empty();
            }
            fields.add(SparkCall.named(value.code(), field.name()));
        }
        Col isThere = presenceOf(row).orElseThrow();
        Term struct = function("struct", fields);
        return Optional.of(isThere.with(isThere.canBeNull() ? function("when", isThere.code(), struct) : struct))
                .filter(unused -> !fields.isEmpty());
    }

    private static Optional<Col> field(Term.Field field, Col owner) {
        TypeName declared =
                field.member() == null ? null : field.member().type().name();
        if (declared != null && declared.isPrimitive()) {
            Term type = text(declared.withoutAnnotations().toString());
            return Encodable.nameOf(field)
                    .map(name -> owner.with(runtime("primitive", owner.code(), text(name), type)));
        }
        boolean canBeNull =
                owner.canBeNull() || declared != null || field.type().canBeNone();
        return Encodable.nameOf(field)
                .map(name ->
                        owner.with(on(owner.code(), "getField", text(name))).nullable(canBeNull));
    }

    /** The record that Java code gets these values in. A column may be null where a type relies on a test for none. */
    Shape.Fields carrierOf(Term.RecordOf values) {
        Iterator<Term> each = values.children().iterator();
        return ((Shape.Fields) values.type().shape())
                .withTypes(
                        field -> value(each.next()).canBeNull() ? field.type().with(Presence.OPTIONAL) : field.type());
    }

    private Optional<Col> builtIn(Term term) {
        Optional<Col> path = path(term);
        if (path.isPresent()) {
            return path;
        } else if (job.isOnDriver(term) && Encodable.isLeaf(term.type())) {
            return Optional.of(literal(term));
        } else if (term instanceof Term.Constant constant && constant.value() == null) {
            job.requireEncodable(term);
            return Optional.of(
                    term.type().is(Shape.Basic.NONE)
                            ? new Col(function("lit", Term.NONE), true, false)
                            : literal(term));
        } else if (readsInexactDecimal(term)) {
            return Optional.empty();
        } else if (term instanceof Term.Test test) {
            return new TestPlanner(job, this).plan(test);
        } else if (term instanceof Term.Apply apply) {
            return apply(apply);
        } else if (term instanceof Deferred deferred) {
            return Optional.of(value(deferred.read()));
        }
        return Encodable.allows(term.type()) ? composite(term) : Optional.empty();
    }

    /** Such a value may have more digits than a column, so what is made of it is computed in the same UDF. */
    private static boolean readsInexactDecimal(Term term) {
        boolean holdsItAnyway =
                term instanceof Term.RecordOf || term instanceof Term.Construct || term instanceof Term.Logical;
        return !holdsItAnyway && term.children().stream().anyMatch(ColumnPlanner::mayBeInexact);
    }

    static boolean mayBeInexact(Term term) {
        return term.type().is(Shape.Basic.DECIMAL)
                && Terms.any(
                        term,
                        node -> node instanceof Term.Call
                                || (node instanceof Term.Apply apply
                                        && apply.operation() != Conversion.INT_TO_DECIMAL
                                        && apply.type().is(Shape.Basic.DECIMAL)));
    }

    private static Col literal(Term value) {
        boolean isPlain = value instanceof Term.Constant constant
                && constant.value() != null
                && (value.type().isInt()
                        || value.type().isFloat()
                        || value.type().is(Shape.Basic.STRING)
                        || value.type().is(Shape.Basic.BOOL));
        return Col.ofDriver(isPlain ? function("lit", value) : Literal.of(value), value);
    }

    private Optional<Col> composite(Term term) {
        if (term instanceof Term.Field field) {
            return Encodable.allows(field.target().type()) && !job.isOnDriver(field)
                    ? field(field, value(field.target()))
                    : Optional.empty();
        } else if (term instanceof Term.RecordOf || (term instanceof Term.Construct made && made.isOfPlainRecord())) {
            List<Col> values = Terms.each(term.children(), this::value);
            List<Shape.Field> fields = Encodable.fieldsOf(term.type());
            List<Term> named = IntStream.range(0, fields.size())
                    .mapToObj(i ->
                            SparkCall.named(values.get(i).code(), fields.get(i).name()))
                    .toList();
            return Optional.of(Col.from(function("struct", named), values).nullable(false));
        } else if (term instanceof Term.If choice) {
            Col test = condition(choice.condition());
            List<Col> branches = List.of(value(choice.then()), value(choice.otherwise()));
            Term chosen = on(
                    function("when", test.code(), branches.get(0).code()),
                    "otherwise",
                    branches.get(1).code());
            return Optional.of(Col.from(chosen, branches).failing(test.canFail()));
        } else if (term instanceof Term.Default choice) {
            List<Col> both = List.of(value(choice.value()), value(choice.fallback()));
            return Optional.of(Col.from(function("coalesce", Terms.each(both, Col::code)), both)
                    .nullable(both.get(1).canBeNull()));
        } else if (term instanceof Term.Require require) {
            Col value = value(require.value());
            Term required = runtime(
                    "required",
                    value.code(),
                    new SparkCall.EncoderFor(term.type()),
                    new SparkCall.Site(require.origin()));
            return Optional.of(value.canBeNull() ? new Col(required, false, true) : value);
        }
        return Optional.empty();
    }

    private Optional<Col> apply(Term.Apply apply) {
        if (apply.operation().onSpark(apply.shapes()).isEmpty()
                || !apply.arguments().stream().allMatch(part -> Encodable.allows(part.type()))) {
            return Optional.empty();
        }
        if (apply.operation().onSpark(apply.shapes()).orElseThrow().isSure()) {
            return Optional.of(call(apply, this::value));
        }
        // The UDF computes all of it again, which must not call the user's code a second time.
        if (!PureCalls.areAllIn(apply)) {
            return Optional.empty();
        }
        Col attempt = attempt(apply);
        return Optional.of(
                attempt.with(function("coalesce", attempt.code(), udf(apply).code()))
                        .failing(Terms.canFail(apply)));
    }

    /** The value, or null where Spark cannot be trusted with it. */
    private Col attempt(Term term) {
        return Terms.bare(term) instanceof Term.Apply apply
                        && !job.isOnDriver(apply)
                        && !readsInexactDecimal(apply)
                        && apply.type().isNumber()
                        && apply.arguments().stream()
                                .allMatch(part -> part.type().isNumber())
                        && apply.operation().onSpark(apply.shapes()).isPresent()
                ? call(apply, this::attempt)
                : value(term);
    }

    private Col call(Term.Apply apply, Function<Term, Col> argument) {
        SparkForm form = apply.operation().onSpark(apply.shapes()).orElseThrow();
        List<Col> values = Terms.each(apply.arguments(), argument);
        List<Term> codes = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            codes.add(
                    form.kind() == SparkForm.Kind.CAST
                            ? values.get(i).code()
                            : widened(values.get(i), apply.arguments().get(i)));
        }
        if (form.extra() != null) {
            codes.add(function("lit", text(form.extra())));
        }
        Term code = switch (form.kind()) {
            case CAST -> on(codes.get(0), form.isSure() ? "cast" : "try_cast", text(form.function()));
            case RUNTIME -> runtime(form.function(), codes.toArray(Term[]::new));
            case OPERATOR -> SparkCall.operator(codes.get(0), form.function(), codes.get(1));
            case FUNCTION -> function(form.function(), codes);
        };
        return Col.from(code, values);
    }

    /** Spark computes in the operands' own types, and the language in 64 bits. */
    static Term widened(Col value, Term term) {
        Type type = term.type();
        boolean isComputed = Terms.bare(term) instanceof Term.Apply || Terms.bare(term) instanceof Term.Constant;
        boolean isWide = (type.isFloat() && isComputed)
                || (Terms.declaredType(term) != null
                        && List.of(TypeName.LONG, TypeName.DOUBLE)
                                .contains(Objects.requireNonNull(Terms.declaredType(term))
                                        .unboxed()));
        return (type.isInt() || type.isFloat()) && !isWide
                ? on(value.code(), "cast", text(type.isInt() ? "long" : "double"))
                : value.code();
    }
}
