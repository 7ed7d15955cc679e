package dev.mochiquery.spark;

import static dev.mochiquery.spark.ColumnBinding.SITE;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.transform;
import static org.apache.spark.sql.functions.when;

import dev.mochiquery.runtime.MochiQueryException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.CaseWhen;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.apache.spark.sql.catalyst.expressions.objects.AssertNotNull;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.classic.ExpressionUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Fails a job that reads a value which its component cannot hold: a null for a primitive, or a name that an enum lacks.
 *
 * <p>Spark takes no filter on a checked column to the file. So a scan keeps two more columns beside each checked one,
 * the value as it was and whether it is a misfit, and a filter is repeated on those: {@code cents > 5} also gives the
 * file {@code cents > 5 or cents is null}. Spark drops the columns that nothing reads.
 */
final class Misfits {
    private static final String UNCHECKED = " unchecked";
    private static final String IS_MISFIT = " is a misfit";

    /** Tells our assertions from those in Spark's encoders. */
    private static final String THE_COLUMN = "the column ";

    private Misfits() {}

    /** The columns of a scan for one component. {@code source} is what the user calls it. */
    static List<Column> scanned(Column value, String source, Class<?> component, String name) {
        if (component.isPrimitive()) {
            return beside(notNull(value, source, component.getName()), value, value.isNull(), name);
        } else if (component.isEnum()) {
            Column isMisfit = not(value.isin(Stream.of(component.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .toArray()));
            Column refused = refused(value, source, "a " + component.getSimpleName(), DataTypes.StringType);
            return beside(when(isMisfit, refused).otherwise(value), value, isMisfit, name);
        } else if (component.isArray() && component.componentType().isPrimitive()) {
            String element = component.componentType().getName();
            return List.of(
                    transform(value, each -> notNull(each, source, element)).as(name));
        }
        return List.of(value.as(name));
    }

    private static List<Column> beside(Column checked, Column unchecked, Column isMisfit, String name) {
        return List.of(checked.as(name), unchecked.as(name + UNCHECKED), isMisfit.as(name + IS_MISFIT));
    }

    /** Unlike a call of Java, Spark's own assertion is dropped where it knows that a column has no null. */
    static Column notNull(Column value, String source, String primitive) {
        String message = THE_COLUMN + source + " has a null, which a Java " + primitive + " cannot hold";
        return ExpressionUtils.column(
                new AssertNotNull(ExpressionUtils.expression(value), Encodings.seqOf(Stream.of(message))));
    }

    /** A column of that type which throws, and shows the value. */
    static Column refused(Column value, String source, String wanted, DataType type) {
        Columns.Function<String, Boolean> refusal = text -> {
            throw new MochiQueryException(SITE, "'" + text + "' in the column " + source + " is not " + wanted, null);
        };
        JavaFunction function = new JavaFunction("refuse", refusal, Encoders.STRING(), Encoders.BOOLEAN());
        return Encodings.call(function, value.cast(DataTypes.StringType), type);
    }

    /** Keeps every row that the condition keeps or fails for, in terms that a file takes. Empty if it needs no such twin. */
    static Optional<Column> filterForFile(Dataset<Row> rows, Column condition) {
        if (!(rows.filter(condition).queryExecution().analyzed() instanceof Filter filter)
                || !isOfOneScan(filter.condition())) {
            return Optional.empty();
        }
        Set<Expression> misfits = new LinkedHashSet<>();
        Expression unchecked = unchecked(filter.condition(), CollectionConverters.asJava(filter.output()), misfits);
        return misfits.stream().reduce(Or::new).map(any -> ExpressionUtils.column(new Or(unchecked, any)));
    }

    private static boolean isOfOneScan(Expression condition) {
        long prefixes = CollectionConverters.asJava(condition.references().toSeq()).stream()
                .map(column -> column.name().substring(0, column.name().indexOf(':') + 1))
                .distinct()
                .count();
        return prefixes == 1 && !condition.exists(part -> part instanceof Invoke || part instanceof SubqueryExpression);
    }

    private static Expression unchecked(Expression part, List<Attribute> columns, Set<Expression> misfits) {
        if (part instanceof Attribute column) {
            named(column.name() + IS_MISFIT, columns).ifPresent(misfits::add);
            return named(column.name() + UNCHECKED, columns).orElse(column);
        } else if (part instanceof CaseWhen choice && choice.children().last() instanceof AssertNotNull nested) {
            // What Columns.primitive makes.
            misfits.add(new IsNull(nested.child()));
            return nested.child();
        }
        return part.mapChildren(child -> unchecked(child, columns, misfits));
    }

    private static Optional<Attribute> named(String name, List<Attribute> columns) {
        return columns.stream().filter(column -> column.name().equals(name)).findFirst();
    }

    /** Our error in place of Spark's own, if a misfit has failed the job. */
    static Optional<Throwable> in(Throwable failure) {
        for (Throwable each = failure; each != null; each = each.getCause()) {
            if (!(each instanceof SparkThrowable own)) {
                continue;
            }
            if ("NOT_NULL_ASSERT_VIOLATION".equals(own.getCondition())) {
                String path = String.valueOf(own.getMessageParameters().get("walkedTypePath"));
                String place = path.strip().lines().findFirst().orElse("");
                String message = place.startsWith(THE_COLUMN)
                        ? place
                        : "a primitive cannot hold a null: " + place.replace("- ", "");
                return Optional.of(new MochiQueryException(SITE, message, each));
            } else if ("EXPRESSION_DECODING_FAILED".equals(own.getCondition()) && each.getCause() != null) {
                String message =
                        "a value does not fit its component: " + each.getCause().getMessage();
                return Optional.of(new MochiQueryException(SITE, message, each));
            }
        }
        return Optional.empty();
    }
}
