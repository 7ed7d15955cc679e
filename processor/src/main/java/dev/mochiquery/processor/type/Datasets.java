package dev.mochiquery.processor.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import java.util.Objects;

/** Spark's {@code Dataset}, which is a list to a query. */
public final class Datasets {
    public static final ClassName DATASET = ClassName.get("org.apache.spark.sql", "Dataset");

    private Datasets() {}

    public static boolean isDataset(Type type) {
        return type.shape() instanceof Shape.ListOf list
                && list.container() != null
                && list.container().name() instanceof ParameterizedTypeName generic
                && generic.rawType().equals(DATASET);
    }

    public static JavaType elementOf(Type dataset) {
        return Objects.requireNonNull(((Shape.ListOf) dataset.shape()).container())
                .element();
    }
}
