package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.mochiquery.processor.code.Unit;

/** Gives every generated file one layout. */
final class SourceFiles {
    private SourceFiles() {}

    static JavaFile of(ClassName name, TypeSpec.Builder type) {
        return JavaFile.builder(name.packageName(), type.build())
                .skipJavaLangImports(true)
                .indent(Unit.INDENT)
                .build();
    }
}
