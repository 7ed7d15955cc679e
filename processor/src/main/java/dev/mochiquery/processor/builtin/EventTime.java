package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A time as milliseconds since the epoch, rounded down. One without an offset is in UTC. */
public enum EventTime implements Operation {
    MILLIS;

    @Override
    public Value evaluate(Use use) {
        return new Scalar(Code.call(RuntimeClass.TIMES, "epochMillis", use.code(0), use.site()), TypeName.LONG);
    }

    @Override
    public boolean canFail(List<Shape> arguments) {
        return true;
    }

    @Override
    public String print(List<String> arguments) {
        return arguments.get(0);
    }

    @Override
    public Optional<SparkForm> onSpark(List<Shape> arguments) {
        return Optional.of(SparkForm.of("unix_millis"))
                .filter(unused -> Type.of(arguments.get(0)).is(Instant.class));
    }
}
