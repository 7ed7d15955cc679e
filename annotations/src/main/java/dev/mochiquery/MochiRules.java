package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declarations that all queries of an interface, and of those that extend it, can use. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface MochiRules {
    /** Any number of {@code let}, {@code fun}, {@code fact}, {@code rule} and {@code forall} declarations. */
    String value();
}
