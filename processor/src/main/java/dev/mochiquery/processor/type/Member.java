package dev.mochiquery.processor.type;

import org.jspecify.annotations.Nullable;

/**
 * A readable property of a Java object.
 *
 * @param access the Java that follows the dot: {@code x()}, {@code getX()} or {@code x}
 * @param presenceTest a protobuf message's {@code hasX()}
 */
public record Member(
        String name, String access, JavaType type, @Nullable String presenceTest) {}
