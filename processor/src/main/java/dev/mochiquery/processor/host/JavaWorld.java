package dev.mochiquery.processor.host;

import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;

/** What one query can name in Java. */
public final class JavaWorld {
    private final JavaTypes javaTypes;

    JavaWorld(JavaTypes javaTypes) {
        this.javaTypes = javaTypes;
    }

    /** A class of the JDK that is not generic. */
    public JavaType library(Class<?> type) {
        return javaTypes.of(javaTypes.library(type).asType());
    }

    /** As {@link #library}, for a class that a query may see as one of its own types, such as {@code String}. */
    public JavaClass libraryClass(Class<?> type) {
        return javaTypes.classOf(javaTypes.library(type).asType());
    }

    public boolean hasClass(String qualifiedName) {
        return javaTypes.elements.getTypeElement(qualifiedName) != null;
    }
}
