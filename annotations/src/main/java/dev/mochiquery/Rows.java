package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A hint of about how many rows a source has. It sizes tables for a source that cannot say, and warns of cross joins. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Rows {
    /** The expected number of rows. */
    long value();
}
