package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that the processor wrote. Coverage tools such as JaCoCo skip a class by this name.
 *
 * <p>The JDK's own {@code Generated} would make every module that holds a query require {@code java.compiler}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface MochiGenerated {
    /** The classes that the queries' text names, so that an incremental build sees when to generate this one again. */
    Class<?>[] dependsOn() default {};
}
