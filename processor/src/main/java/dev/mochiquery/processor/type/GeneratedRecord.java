package dev.mochiquery.processor.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/** A row type that is generated from a query's {@code select}. */
public record GeneratedRecord(ClassName name, List<Component> components, List<GeneratedRecord> nested) {
    public record Component(String name, TypeName type, boolean isOptional) {}
}
