package dev.mochiquery.processor.plan.spark;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Datasets;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A call of Spark's API, or of the runtime's around it.
 *
 * @param owner the class of a static method. Otherwise the first argument is the receiver
 */
public record SparkCall(@Nullable ClassName owner, String method, List<Term> arguments, TypeName result)
        implements Term {
    public static final ClassName COLUMN = ClassName.get("org.apache.spark.sql", "Column");
    public static final ClassName FUNCTIONS = ClassName.get("org.apache.spark.sql", "functions");
    public static final ClassName COLUMNS = ClassName.get("dev.mochiquery.spark", "Columns");
    public static final ClassName DATASETS = ClassName.get("dev.mochiquery.spark", "Datasets");

    static final Type OPAQUE = Type.of(Shape.Basic.NONE);
    static final TypeName ROWS =
            ParameterizedTypeName.get(Datasets.DATASET, ClassName.get("org.apache.spark.sql", "Row"));

    static Term function(String name, Term... arguments) {
        return function(name, List.of(arguments));
    }

    static Term function(String name, List<Term> arguments) {
        return new SparkCall(FUNCTIONS, name, arguments, COLUMN);
    }

    static Term runtime(String name, Term... arguments) {
        return new SparkCall(COLUMNS, name, List.of(arguments), COLUMN);
    }

    /** A method of a column, or of anything else whose result is used at once. */
    static Term on(Term receiver, String method, Term... arguments) {
        return on(receiver, method, List.of(arguments));
    }

    static Term on(Term receiver, String method, List<Term> arguments) {
        return new SparkCall(null, method, Terms.concat(List.of(receiver), arguments), COLUMN);
    }

    /** A comparison or an arithmetic operator of a column. These take a plain value as it is, without {@code lit}. */
    static Term operator(Term left, String method, Term right) {
        boolean isLiteral = right instanceof SparkCall call
                && call.method().equals("lit")
                && !call.arguments().get(0).equals(Term.NONE);
        return on(left, method, isLiteral ? right.children().get(0) : right);
    }

    /** A method of the runtime's that gives a {@code Dataset<Row>}. */
    static Term rows(String name, List<Term> arguments) {
        return new SparkCall(DATASETS, name, arguments, ROWS);
    }

    static Term text(String value) {
        return new Term.Constant(value, Type.STRING);
    }

    static Term column(String name) {
        return function("col", text(name));
    }

    static Term named(Term column, String name) {
        return on(column, "as", text(name));
    }

    /** Of columns that may be null, which is as good as false. */
    static Term all(List<Term> conditions) {
        return conditions.size() == 1
                ? conditions.get(0)
                : new SparkCall(COLUMNS, "all", List.copyOf(conditions), COLUMN);
    }

    static Term any(List<Term> conditions) {
        return new SparkCall(COLUMNS, "any", conditions, COLUMN);
    }

    @Override
    public Type type() {
        return OPAQUE;
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new SparkCall(owner, method, Terms.each(arguments, change), result);
    }

    /** The runtime's {@code Encoder} of a Java type. */
    public record EncoderOf(JavaType place) implements Leaf {}

    /** The same for the Java type that generated code chooses for a value. */
    public record EncoderFor(Type value) implements Leaf {}

    public record ClassLiteral(TypeName name) implements Leaf {}

    /** The string that says where something failed. */
    public record Site(Origin origin) implements Leaf {}

    public interface Leaf extends Term {
        @Override
        default Type type() {
            return OPAQUE;
        }

        @Override
        default Term map(UnaryOperator<Term> change) {
            return this;
        }
    }
}
