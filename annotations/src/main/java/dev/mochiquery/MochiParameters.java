package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Written by the processor on each method that it generates. A compiled interface has lost the names of its parameters,
 * and an interface that inherits its queries finds them here.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface MochiParameters {
    /** The names, in order. */
    String[] value();
}
