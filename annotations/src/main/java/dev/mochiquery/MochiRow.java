package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates the row type that the query method's return type names, as a public record in the interface's package.
 * Its components are the fields of the query's {@code select}, in camel case. Nested record literals become nested
 * records.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface MochiRow {}
