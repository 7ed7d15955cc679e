package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a {@code Flux} or a {@code Publisher} ends, so that a query may sort it, group it or aggregate all of it.
 * Without this, a query that would have to wait for its end does not compile.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Bounded {}
