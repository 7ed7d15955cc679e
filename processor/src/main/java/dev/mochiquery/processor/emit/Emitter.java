package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;
import static dev.mochiquery.processor.code.RuntimeClass.EXCEPTION;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.Operation;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.NestedRecord;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Save;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Collected;
import dev.mochiquery.processor.plan.Deferred;
import dev.mochiquery.processor.plan.Held;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Lookup;
import dev.mochiquery.processor.plan.OrNone;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.plan.Run;
import dev.mochiquery.processor.plan.datalog.Fixpoint;
import dev.mochiquery.processor.plan.datalog.Solve;
import dev.mochiquery.processor.type.JavaType;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the code for a term. Whatever takes statements goes into the block, ahead of the value that is returned. */
final class Emitter {
    /** Beyond this a value goes into a local, for the reader's sake and for javac's stack. */
    private static final int MAX_EXPRESSION_WEIGHT = 150;

    final Uses uses;
    final Conditions conditions = new Conditions(this);
    final Pipelines pipelines = new Pipelines(this);

    final CheckedQuery plan;
    final String methodTitle;
    final StreamCode streams = new StreamCode(this);

    final TableCode tables = new TableCode(this);
    final RowLimits limits;

    /** The relations of the Datalog questions that are asked more than once. */
    final IdentityHashMap<Fixpoint, RelationTables> keptFacts = new IdentityHashMap<>();

    private final Sinks sinks = new Sinks(this);
    private final JavaCode java = new JavaCode(this);
    private final Map<Variable, BuiltIndex> builtIndexes = new LinkedHashMap<>();

    Emitter(String methodTitle, CheckedQuery plan, RowLimits limits) {
        this.limits = limits;
        this.methodTitle = methodTitle;
        this.plan = plan;
        uses = new Uses(List.of(plan.body()));
    }

    /** The string that says where something failed: the method, the query's line, and the expression. */
    Code site(Origin origin) {
        Span span = origin.span();
        return Code.string(span == null ? methodTitle : methodTitle + ", line " + span.line() + ", " + span.excerpt());
    }

    /** The exception for rows that are not as a parameter's hint says. */
    Code brokenHint(String parameter, String hint) {
        return Code.call(CHECKS, "brokenHint", Code.string(methodTitle), Code.string(parameter), Code.string(hint));
    }

    /** The code to assign to a place in Java. It is used once, so a constructor call needs no local. */
    Code written(Term term, JavaType place, Row row, Block block) {
        if (term instanceof Term.Let let) {
            return written(let.body(), place, bind(let, row, block), block);
        }
        if (term instanceof Query.Fold fold) {
            return written(fold.result(), place, sinks.fold(fold, row, block), block);
        }
        return Places.write(block, usedOnce(term, row, block), place);
    }

    /** A value whose code the caller writes exactly once. */
    Value usedOnce(Term term, Row row, Block block) {
        return term instanceof Term.Construct construct
                ? java.construct(construct, row, block)
                : value(term, row, block);
    }

    /** A value that can be used more than once at no cost. */
    Value repeatable(Term term, Row row, Block block, String hint) {
        Value value = value(term, row, block);
        return Terms.isPath(term) ? value : value.pinned(block, Terms.hint(term, hint));
    }

    Value value(Term term, Row row, Block block) {
        Path path = Path.of(term);
        Binding binding = path == null ? null : row.find(path);
        if (binding != null) {
            return binding.read(block);
        } else if (term instanceof Term.Constant constant) {
            return Constants.of(constant, block.unit());
        } else if (term instanceof Term.Field field) {
            return field(field, row, block);
        } else if (term instanceof Term.RecordOf record) {
            Map<String, Value> fields = new LinkedHashMap<>();
            record.entries().forEach(entry -> fields.put(entry.name(), value(entry.value(), row, block)));
            return new Value.Struct(fields, Condition.TRUE);
        } else if (term instanceof Term.Construct construct) {
            return java.construct(construct, row, block)
                    .pinned(block, construct.factory().product().toString().replaceAll("<.*", ""));
        } else if (term instanceof Term.Call call) {
            return java.call(call, row, block);
        } else if (term instanceof Term.Static field) {
            return Places.read(block, Code.of("$T.$L", field.owner(), field.name()), field.javaType());
        } else if (term instanceof Term.ListOf list) {
            return sinks.list(list, "list", row, block);
        } else if (term instanceof Query.Reduce reduce) {
            return sinks.reduce(reduce, row, block);
        } else if (term instanceof Term.Apply apply) {
            return apply(apply, row, block);
        } else if (term instanceof Term.Test) {
            return new Scalar(block.simplify(conditions.of(term, row, block)).code(), TypeName.BOOLEAN);
        } else if (term instanceof Term.If choice) {
            return conditions.choose(choice, row, block);
        } else if (term instanceof Term.Default choice) {
            return conditions.choose(choice, row, block);
        } else if (term instanceof Term.Retype retype) {
            return value(retype.value(), row, block);
        } else if (term instanceof Term.Require require) {
            Value value = value(require.value(), row, block);
            block.require(value.present(), Code.call(CHECKS, "none", site(require.origin())));
            return value.presentIf(Condition.TRUE);
        } else if (term instanceof Term.Let let) {
            return value(let.body(), bind(let, row, block), block);
        } else if (term instanceof Deferred deferred) {
            return value(deferred.read(), row, block);
        } else if (term instanceof Lookup lookup) {
            return Lookups.of(this, lookup, row, block);
        } else if (term instanceof Reduction reduction) {
            return new Reducer(this, reduction, row).write(block);
        } else if (term instanceof Reduction.Rest rest) {
            return Reducer.rest(this, rest, row, block);
        } else if (term instanceof Save save) {
            return new FileSink(this).save(save, row, block);
        } else if (term instanceof NestedRecord record) {
            return FileScan.nested(this, record, row, block);
        } else if (term instanceof StreamCall call) {
            return streams.call(call, row, block);
        } else if (term instanceof Run run) {
            return streams.run(run, row, block);
        } else if (term instanceof Held held) {
            return streams.hold(held, row, block);
        } else if (term instanceof Collected collected) {
            return streams.collected(collected, row, block);
        } else if (term instanceof PerWindow windows) {
            return new WindowCode(this, windows).write(row, block);
        } else if (term instanceof OrNone key) {
            return orNone(key, row, block);
        } else if (term instanceof Query.Fold fold) {
            return value(fold.result(), sinks.fold(fold, row, block), block);
        } else if (term instanceof Query.Collect collect) {
            return sinks.collect(collect, "result", row, block);
        }
        Value ofTable = tables.value(term, row, block);
        return Objects.requireNonNull(
                ofTable != null ? ofTable : new SparkCode(this, row, block).value(term), () -> "cannot write " + term);
    }

    private Value field(Term.Field field, Row row, Block block) {
        Value target = repeatable(field.target(), row, block, "value");
        return field.member() == null
                ? ((Value.Struct) target).field(field.name())
                : Places.read(block, target.scalar(), field.member());
    }

    private Value apply(Term.Apply apply, Row row, Block block) {
        List<Scalar> arguments = Terms.each(apply.arguments(), argument -> argument(apply, argument, row, block));
        Condition present = Condition.all(Terms.each(arguments, Scalar::present));
        if (present.isFalse()) {
            return block.unit().representation().none(apply.type().shape());
        }
        Value result = apply.operation()
                .evaluate(new Operation.Use(
                        block, arguments, apply.shapes(), apply.type().shape(), site(apply.origin())))
                .onlyIf(present);
        boolean isLong = result instanceof Scalar scalar && scalar.code().weight() > MAX_EXPRESSION_WEIGHT;
        return isLong ? result.pinned(block, "partial") : result;
    }

    private Scalar argument(Term.Apply apply, Term argument, Row row, Block block) {
        Operation operation = apply.operation();
        // Java's own arithmetic widens an int that meets a float, so the cast would only be noise.
        if (operation instanceof Arithmetic
                && argument instanceof Term.Apply cast
                && cast.operation() == Conversion.INT_TO_FLOAT) {
            return value(cast.arguments().get(0), row, block).scalar();
        }
        return (operation.repeatsArguments() ? repeatable(argument, row, block, "value") : value(argument, row, block))
                .scalar();
    }

    /** What the terms throw when they fail. A call, also one that was moved out of the loop, throws Java's own. */
    static ClassName failureOf(List<Term> terms) {
        boolean callsJava = terms.stream()
                .anyMatch(term -> Terms.any(term, node -> node.runsUserCode() || node instanceof Deferred));
        return callsJava ? ClassName.get(RuntimeException.class) : EXCEPTION;
    }

    private Value orNone(OrNone key, Row row, Block block) {
        Holder holder = new Holder(block.unit().representation(), Cells.localsOf(block), key.type(), "key");
        block.tryCatch(
                attempt -> holder.set(
                        attempt,
                        Cells.ONLY_ROW,
                        value(key.value(), row, attempt).pinned(attempt, "computed")),
                failureOf(List.of(key.value())),
                (recovery, failure) -> holder.set(
                        recovery,
                        Cells.ONLY_ROW,
                        block.unit().representation().none(key.type().shape())));
        return holder.get(Cells.ONLY_ROW);
    }

    Row bind(Term.Let let, Row row, Block block) {
        Variable variable = let.variable();
        if (let.lazy()) {
            return new LazyLet(this, let, row, block).bind();
        }
        if (let.value() instanceof Solve.Tables tables) {
            keptFacts.put(tables.fixpoint(), new RelationTables(this, tables, block));
            return row;
        }
        if (let.value() instanceof Index index) {
            BuiltIndex built = BuiltIndex.build(this, index, row, block, false);
            builtIndexes.put(variable, built);
            return row.withIndex(variable, (where, needed) -> built);
        }
        return bind(variable, let.value(), row, block);
    }

    Row bind(Variable variable, Term term, Row row, Block block) {
        Value value = term instanceof Query.Collect collect
                ? sinks.collect(collect, variable.name(), row, block)
                : term instanceof Term.ListOf list
                        ? sinks.list(list, variable.name(), row, block)
                        : usedOnce(term, row, block);
        return row.with(variable, value.pinned(block, variable.name()));
    }

    /** Null for one that is not built until a row needs it. */
    @Nullable
    BuiltIndex builtIndex(Variable variable) {
        return builtIndexes.get(variable);
    }

    /** Prepares the indexes that a call is given for several threads to make it at once. */
    void freezeIndexesIn(Code call, Block block) {
        builtIndexes.values().stream()
                .filter(index -> call.reads(index.local()))
                .forEach(index -> index.freeze(block));
    }
}
