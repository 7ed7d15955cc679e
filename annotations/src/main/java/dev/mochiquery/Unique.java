package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A hint that no two rows of a source have the same value of a field, so that a join on it has at most one match. If two
 * do, the query gives the right result anyway or throws.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Unique {
    /** The field. Left out, the elements themselves are unique. */
    String value() default "";
}
