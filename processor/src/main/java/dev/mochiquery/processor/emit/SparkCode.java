package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.spark.Encodable;
import dev.mochiquery.processor.plan.spark.Literal;
import dev.mochiquery.processor.plan.spark.Selected;
import dev.mochiquery.processor.plan.spark.SparkCall;
import dev.mochiquery.processor.plan.spark.Udf;
import dev.mochiquery.processor.type.Datasets;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the calls of Spark. */
final class SparkCode {
    private static final ClassName SHIPPED = ClassName.get("dev.mochiquery.spark", "Shipped");

    private final Emitter emitter;
    private final Row row;
    private final Block block;
    private final SparkEncoders encoders;

    SparkCode(Emitter emitter, Row row, Block block) {
        this.emitter = emitter;
        this.row = row;
        this.block = block;
        encoders = new SparkEncoders(block.unit());
    }

    /** Null for any other term. */
    @Nullable
    Value value(Term term) {
        if (term instanceof SparkCall call) {
            return new Scalar(call(call), call.result());
        } else if (term instanceof Selected selected) {
            return selected(selected);
        } else if (term instanceof Literal literal) {
            return new Scalar(literal(literal), SparkCall.COLUMN);
        }
        return term instanceof Udf udf ? new Scalar(udf(udf), SparkCall.COLUMN) : null;
    }

    private Code call(SparkCall call) {
        Code[] arguments = Terms.each(call.arguments(), this::argument).toArray(Code[]::new);
        if (SparkCall.FUNCTIONS.equals(call.owner())) {
            return block.unit().callImported(SparkCall.FUNCTIONS, call.method(), arguments);
        } else if (call.owner() != null) {
            return Code.call(call.owner(), call.method(), arguments);
        }
        Code[] rest = Arrays.copyOfRange(arguments, 1, arguments.length);
        return arguments[0].isAtomic()
                ? arguments[0].invoke(call.method(), rest)
                : arguments[0].chained(call.method(), rest);
    }

    private Code argument(Term term) {
        if (term instanceof SparkCall.EncoderOf encoder) {
            return encoders.of(encoder.place());
        } else if (term instanceof SparkCall.EncoderFor encoder) {
            return encoders.of(encoders.placeFor(encoder.value()));
        } else if (term instanceof SparkCall.ClassLiteral literal) {
            return Code.of("$T.class", literal.name());
        } else if (term instanceof SparkCall.Site site) {
            return emitter.site(site.origin());
        }
        return term.equals(Term.NONE)
                ? Code.NULL
                : emitter.value(term, row, block).scalar().orNull(block);
    }

    private Value selected(Selected selected) {
        Representation representation = block.unit().representation();
        block.unit().exposeRecords();
        JavaType element =
                representation.elementOf((Shape.ListOf) selected.type().shape());
        Code rows = Code.call(
                SparkCall.DATASETS,
                "select",
                argument(selected.rows()),
                argument(selected.value()),
                encoders.of(element));
        TypeName type = representation.nameOf(selected.type().shape());
        Code result = Datasets.isDataset(selected.type()) ? rows : Code.call(SparkCall.DATASETS, "collect", rows);
        return new Scalar(block.declareForEffect(type, "selected", result), type);
    }

    private Code literal(Literal literal) {
        JavaType place = encoders.placeFor(literal.value().type());
        List<Code> others = Terms.each(literal.others(), this::argument);
        Function<Block, Code> column = where -> {
            List<Code> arguments =
                    new ArrayList<>(List.of(emitter.written(literal.value(), place, row, where), encoders.of(place)));
            arguments.addAll(others);
            return Code.call(SparkCall.COLUMNS, literal.method(), arguments.toArray(Code[]::new));
        };
        if (!Terms.canFail(literal.value())) {
            return column.apply(block);
        }
        Code held = block.declare(SparkCall.COLUMN, Terms.hint(literal.value(), "literal"), Code.NULL);
        block.tryCatch(
                attempt -> attempt.add("$L = $L", held, column.apply(attempt)),
                ClassName.get(RuntimeException.class),
                (recovery, failure) -> recovery.add(
                        "$L = $L",
                        held,
                        Code.call(
                                SparkCall.COLUMNS,
                                "failing",
                                failure,
                                encoders.of(encoders.placeFor(literal.columnType())))));
        return held;
    }

    /** The lambda only calls a method, and captures nothing but what is shipped. */
    private Code udf(Udf udf) {
        block.unit().exposeRecords();
        List<Variable> parameters = udf.code().parameters();
        Map<Variable, Code> shipped = new LinkedHashMap<>();
        for (int i = 0; i < udf.shipped().size(); i++) {
            shipped.put(parameters.get(i + 1), ship(udf.shipped().get(i), parameters.get(i + 1), udf));
        }
        JavaType input =
                block.unit().representation().placeFor(parameters.get(0).type());
        JavaType output = encoders.placeFor(udf.code().body().type());
        Code argument = argument(udf.argument());
        Local record = block.name(input.name(), "row");
        Block method = block.child();
        Row inputs = Row.EMPTY.with(parameters.get(0), Places.read(method, record.code(), input));
        for (Map.Entry<Variable, Code> value : shipped.entrySet()) {
            JavaType place = encoders.placeFor(value.getKey().type());
            inputs = inputs.with(
                    value.getKey(),
                    Places.readOnce(method, value.getValue().invoke("get"), Condition.TRUE, place, "shipped"));
        }
        method.jump(
                "return $L",
                new Emitter(emitter.methodTitle, udf.code(), emitter.limits)
                        .written(udf.code().body(), output, inputs, method));
        String name = Terms.hint(udf.code().body(), "compute");
        Code lambda = Code.of(
                "($T $L) -> $L", input.name(), record, block.unit().extractForAnyInstance(name, output.name(), method));
        return block.declare(
                SparkCall.COLUMN,
                name,
                Code.call(
                        SparkCall.COLUMNS,
                        "call",
                        Code.string(name),
                        lambda,
                        encoders.of(input),
                        encoders.of(output),
                        argument));
    }

    private Code ship(Term value, Variable variable, Udf udf) {
        JavaType place = encoders.placeFor(variable.type());
        TypeName type = ParameterizedTypeName.get(SHIPPED, place.name());
        Code encoder = Encodable.isLeaf(place.type())
                        || Encodable.obstacleIn(place.type()).isPresent()
                ? Code.NULL
                : encoders.of(place);
        List<Code> arguments = List.of(emitter.written(value, place, row, block), encoder, emitter.site(udf.origin()));
        return block.declare(type, Names.compound("shipped", variable.name()), Places.construct(type, arguments));
    }
}
