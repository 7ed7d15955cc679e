package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates a columnar table for a record: for {@code Order}, an {@code OrderTable} in the same package. It is an
 * immutable {@code List<Order>}. A query whose parameter has that type reads only the columns that it needs.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface MochiTable {
    /** The components that each get an index, which is built with the table and serves every join and look-up by them. */
    String[] index() default {};
}
