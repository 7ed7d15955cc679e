package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.TABLE;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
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
import dev.mochiquery.processor.host.Provenance;
import dev.mochiquery.processor.host.TableReader;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.TableColumn;
import dev.mochiquery.processor.type.TableType;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Writes the class that {@code @MochiTable} asks for. Its fields have the components' names, which may obscure any class
 * or package, so it avoids calling static methods through their class.
 */
public final class TableWriter {
    private static final ClassName COLUMN = RuntimeClass.named("Column");
    private static final ClassName COLUMN_BUILDER = COLUMN.nestedClass("Builder");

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
                .alwaysQualify(declared.hidingNames().toArray(String[]::new))
                .alwaysQualify(table.columns().stream().map(TableColumn::name).toArray(String[]::new));
        if (declared.isPublic()) {
            type.addModifiers(Modifier.PUBLIC);
        }
        table.columns().forEach(column -> type.addField(declaration(column, new ColumnCode(column).type())));
        type.addMethod(constructor())
                .addMethod(of())
                .addMethod(row())
                .addMethod(schema())
                .addMethod(describe())
                .addType(builder());
        Provenance.ofTable(declared.element()).mark(type);
        Set<String> lints = declared.lints().in(() -> type.build().toString());
        // It only passes a raw type along, and the Eclipse compiler warns of a needless suppression.
        lints.remove("unchecked");
        if (!lints.isEmpty()) {
            type.addAnnotation(suppressing(List.copyOf(lints)));
        }
        return JavaFiles.of(table.name(), type);
    }

    private static AnnotationSpec suppressing(List<String> lints) {
        return ImplementationWriter.annotation(ClassName.get(SuppressWarnings.class), lints);
    }

    private static FieldSpec declaration(TableColumn column, TypeName type) {
        FieldSpec.Builder field = FieldSpec.builder(type, column.name(), Modifier.PUBLIC, Modifier.FINAL);
        // Error Prone objects to a field that hides AbstractList's or is named like its type. The Eclipse
        // compiler would object to the names of those checks.
        if (column.name().equals("modCount")
                || Character.isUpperCase(column.name().charAt(0))) {
            field.addAnnotation(suppressing(List.of("all")));
        }
        return field.build();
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
                    "this.$L = column($L)", column.name(), table.columns().indexOf(column));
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
        List<Code> components = Terms.each(table.columns(), column -> component(column, row.code(), body));
        body.jump("return $L", Places.construct(record, components));
        return overriding("row", Modifier.PROTECTED, record)
                .addParameter(row.type(), row.name())
                .addCode(unit.finishWhole(body))
                .build();
    }

    private static Code component(TableColumn column, Code row, Block body) {
        Code value = new ColumnCode(column).component(body, field(column), row);
        boolean spellsNull = !column.type().name().isPrimitive()
                && !value.equals(field(column).invoke("get", row));
        return spellsNull && !column.type().type().isOptional() ? Code.of("asGiven($L)", value) : value;
    }

    private static MethodSpec schema() {
        return overriding("schema", Modifier.PUBLIC, SchemaCode.TYPE)
                .addStatement("return describe()")
                .build();
    }

    private MethodSpec describe() {
        Block body = unit.newBlock();
        body.jump("return $L", new SchemaCode(unit.representation()).of(table));
        return MethodSpec.methodBuilder("describe")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(SchemaCode.TYPE)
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
        for (TableColumn column : table.columns()) {
            type.addField(declaration(column, new ColumnCode(column).builderType()));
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
                .addMethod(schema())
                .addMethod(overriding("another", Modifier.PUBLIC, table.builder())
                        .addStatement("return new $T()", table.builder())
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
        List<Code> components = Terms.each(
                table.columns(),
                column -> body.declareForEffect(
                        column.type().name(),
                        column.name(),
                        row.code().dot(column.component().access())));
        for (int i = 0; i < components.size(); i++) {
            TableColumn column = table.columns().get(i);
            new ColumnCode(column).addComponent(body, field(column), components.get(i));
        }
        return overriding("addComponents", Modifier.PROTECTED, TypeName.VOID)
                .addParameter(row.type(), row.name())
                .addCode(unit.finishWhole(body))
                .build();
    }

    private MethodSpec columns() {
        Block body = unit.newBlock();
        body.jump("return new $T[] {$L}", COLUMN_BUILDER, Code.list(Terms.each(table.columns(), TableWriter::field)));
        return overriding("columnBuilders", Modifier.PROTECTED, ArrayTypeName.of(COLUMN_BUILDER))
                .addCode(unit.finishWhole(body))
                .build();
    }
}
