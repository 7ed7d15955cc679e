package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.mochiquery.processor.code.Unit;
import java.util.Map;

/** Gives every generated file one layout. */
final class JavaFiles {
    private JavaFiles() {}

    static JavaFile of(ClassName name, TypeSpec.Builder type) {
        return of(name, type, Map.of());
    }

    /** {@code staticImports} has the class of each method. */
    static JavaFile of(ClassName name, TypeSpec.Builder type, Map<String, ClassName> staticImports) {
        JavaFile.Builder file = JavaFile.builder(name.packageName(), type.build());
        staticImports.forEach((method, owner) -> file.addStaticImport(owner, method));
        return file.skipJavaLangImports(true).indent(Unit.INDENT).build();
    }
}
