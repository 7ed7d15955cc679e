package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.TABLE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.ClassScope;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.host.Provenance;
import dev.mochiquery.processor.host.TableReader;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.TableType;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the class that {@code @MochiTable} asks for. */
public final class TableWriter {
    private static final ClassName COLUMN = RuntimeClass.named("Column");

    private final TableReader.Declared declared;
    private final TableType table;
    private final TypeName record;
    private final Unit unit;

    public TableWriter(TableReader.Declared declared) {
        this.declared = declared;
        table = declared.table();
        record = table.record().name();
        unit = new Unit(new ClassScope(table.name(), List.of(), List.of()), "table", List.of());
    }

    public JavaFile file() {
        TypeSpec.Builder type = TypeSpec.classBuilder(table.name())
                .addJavadoc("An immutable list of {@link $T}, held in columns. Mochi Query generates it.\n", record)
                .addModifiers(Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(TABLE, record))
                .alwaysQualify(declared.hidingNames().toArray(String[]::new));
        if (declared.isPublic()) {
            type.addModifiers(Modifier.PUBLIC);
        }
        table.columns()
                .forEach(column ->
                        type.addField(new ColumnCode(column).type(), column.name(), Modifier.PUBLIC, Modifier.FINAL));
        type.addMethod(constructor()).addMethod(of()).addMethod(row()).addType(builder());
        Provenance.ofTable(declared.element()).mark(type);
        Set<String> lints = declared.lints().in(() -> type.build().toString());
        // The columns are in the order of the fields, and a field has its component's name whatever that hides.
        lints.addAll(List.of("unchecked", "HidingField"));
        type.addAnnotation(ImplementationWriter.annotation(ClassName.get(SuppressWarnings.class), List.copyOf(lints)));
        return JavaFile.builder(table.name().packageName(), type.build())
                .skipJavaLangImports(true)
                .indent(Unit.INDENT)
                .build();
    }

    private static Code field(TableColumn column) {
        return Code.of("this.$L", column.name());
    }

    private static TypeName listOf(TypeName element) {
        return ParameterizedTypeName.get(ClassName.get(List.class), element);
    }

    private MethodSpec constructor() {
        MethodSpec.Builder method = MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(listOf(COLUMN), "columns")
                .addStatement("super(columns)");
        for (TableColumn column : table.columns()) {
            method.addStatement(
                    "this.$L = ($T) columns.get($L)",
                    column.name(),
                    new ColumnCode(column).type(),
                    table.columns().indexOf(column));
            if (column.isIndexed() && column.hasCloseKeys()) {
                method.addStatement("this.$L.addIndex()", column.name());
            }
        }
        return method.build();
    }

    private MethodSpec of() {
        return MethodSpec.methodBuilder("of")
                .addJavadoc("A table of these rows, in their order. None may be null.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(table.name())
                .addParameter(
                        ParameterizedTypeName.get(ClassName.get(Iterable.class), WildcardTypeName.subtypeOf(record)),
                        "rows")
                .addStatement(
                        "return rows instanceof $T table ? table : new $T(expectedRowsIn(rows)).build(rows)",
                        table.name(),
                        table.builder())
                .build();
    }

    private MethodSpec row() {
        Block body = unit.newBlock();
        Local row = body.name(TypeName.INT, "row");
        List<Code> components = Terms.each(
                table.columns(), column -> new ColumnCode(column).component(body, field(column), row.code()));
        body.jump("return $L", Places.construct(record, components));
        return overriding("row", Modifier.PROTECTED, record)
                .addParameter(row.type(), row.name())
                .addCode(unit.finishWhole(body))
                .build();
    }

    private static MethodSpec.Builder overriding(String name, Modifier access, TypeName result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(access)
                .returns(result);
    }

    private TypeSpec builder() {
        TypeSpec.Builder type = TypeSpec.classBuilder(table.builder())
                .addJavadoc("Makes one table, a row at a time.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(TABLE.nestedClass("Builder"), record, table.name()));
        Block constructor = unit.newBlock();
        Local capacity = constructor.name(TypeName.INT, "capacity");
        constructor.add("super($T.class)", record);
        for (TableColumn column : table.columns()) {
            type.addField(new ColumnCode(column).builderType(), column.name(), Modifier.PUBLIC, Modifier.FINAL);
            constructor.add("$L = $L", field(column), new ColumnCode(column).newBuilder(capacity.code()));
        }
        return type.addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addStatement("this(0)")
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Makes room for so many rows at first.\n")
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(capacity.type(), capacity.name())
                        .addCode(unit.finishWhole(constructor))
                        .build())
                .addMethod(add())
                .addMethod(columns())
                .addMethod(overriding("tableOf", Modifier.PROTECTED, table.name())
                        .addParameter(listOf(COLUMN), "columns")
                        .addStatement("return new $T(columns)", table.name())
                        .build())
                .build();
    }

    private MethodSpec add() {
        Block body = unit.newBlock();
        Local row = body.name(record, "row");
        table.columns()
                .forEach(column -> new ColumnCode(column).addFrom(body, field(column), new Scalar(row.code(), record)));
        return overriding("add", Modifier.PUBLIC, TypeName.VOID)
                .addParameter(row.type(), row.name())
                .addCode(unit.finishWhole(body))
                .build();
    }

    private MethodSpec columns() {
        Block body = unit.newBlock();
        body.jump("return $T.of($L)", List.class, Code.list(Terms.each(table.columns(), TableWriter::field)));
        return overriding("columns", Modifier.PUBLIC, listOf(COLUMN.nestedClass("Builder")))
                .addCode(unit.finishWhole(body))
                .build();
    }
}
