package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A hint that a source is in ascending order, with none last. Two sources that are sorted on a join's key are merged,
 * and an {@code order by} that asks for this order only checks it. If the data is not sorted, the query gives the right
 * result anyway or throws.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Sorted {
    /** The fields that it is sorted by, most significant first. With none, it is sorted by the elements themselves. */
    String[] by() default {};
}
