package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** The annotations that a container looks for. */
public record BeanAnnotations(List<ClassName> onClass, List<ClassName> onConstructor) {
    public static final BeanAnnotations NONE = new BeanAnnotations(List.of(), List.of());
}
