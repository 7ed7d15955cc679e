package dev.mochiquery.processor.type;

import com.palantir.javapoet.TypeName;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.UUID;

/** How a table holds one component of its record. */
public record TableColumn(Member component, boolean isIndexed) {
    public enum Kind {
        INT,
        LONG,
        DOUBLE,
        DATE,
        DECIMAL,
        CODED,
        OBJECT
    }

    public String name() {
        return component.name();
    }

    public JavaType type() {
        return component.type();
    }

    public Kind kind() {
        Type type = type().type();
        if (type().wrapped() != null) {
            // A column has only one way to be none, and such a component has two.
            return Kind.OBJECT;
        } else if (type.isInt() || type.is(Shape.Basic.BOOL)) {
            return type().unboxed().equals(TypeName.LONG) ? Kind.LONG : Kind.INT;
        } else if (type.isFloat()) {
            return Kind.DOUBLE;
        } else if (type.is(Shape.Basic.DECIMAL)) {
            return Kind.DECIMAL;
        } else if (type.is(LocalDate.class)) {
            return Kind.DATE;
        }
        boolean isEnum = type.shape() instanceof Shape.Instance instance
                && instance.javaClass().isEnum();
        return type.is(Shape.Basic.STRING) || isEnum || (isIndexed && type.is(UUID.class)) ? Kind.CODED : Kind.OBJECT;
    }

    /** Whether its keys are its values' own sort keys, as the runtime's {@code OrderedColumn} has them. */
    public boolean isOrdered() {
        return hasCloseKeys() ? kind() != Kind.CODED : kind() == Kind.DOUBLE;
    }

    /** Whether its keys are likely to lie close together, and only values that are alike in every way share one. */
    public boolean hasCloseKeys() {
        return EnumSet.of(Kind.INT, Kind.LONG, Kind.DATE, Kind.CODED).contains(kind());
    }
}
