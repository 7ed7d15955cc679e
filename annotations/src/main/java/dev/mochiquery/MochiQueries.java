package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Options for an interface of queries. It also gets an interface that only inherits queries an implementation. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface MochiQueries {
    /**
     * How the implementation is offered to a container: {@code "default"} (it is not), {@code "spring"} or
     * {@code "jakarta"}. Left out, it is the processor option {@code mochi.componentModel}.
     */
    String componentModel() default "";

    /** Classes that queries can name without their package. */
    Class<?>[] imports() default {};
}
