package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.CHECKS;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.ClassScope;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.host.Provenance;
import dev.mochiquery.processor.host.QueryInterface;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.spark.SparkCall;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the class that implements one interface. */
public final class ImplementationWriter {
    private static final ClassName PARAMETERS = ClassName.get("dev.mochiquery", "MochiParameters");

    private final QueryInterface source;
    private final ClassScope scope;
    private final RowLimits limits;

    private final TypeSpec.Builder type;

    /** For the queries that the generated class has no room for. */
    private final Map<ClassName, TypeSpec.Builder> innerClasses = new LinkedHashMap<>();

    /** False once a method is left out, because not even its signature can be written. */
    private boolean isWhole = true;

    private boolean hasGenericHelpers;

    public ImplementationWriter(QueryInterface source, RowLimits limits) {
        this.limits = limits;
        this.source = source;
        scope = new ClassScope(source.implementation(), source.typeVariables(), source.memberNames());
        type = TypeSpec.classBuilder(source.implementation());
    }

    /** Throws {@link Unit.TooLarge} if javac would refuse the method, which is then not added. */
    public void addQuery(QueryMethod method, QueryText text, CheckedQuery query, List<String> plan) {
        Unit unit = new Unit(scope, method.name(), method.typeVariables());
        Block body = unit.newBlock();
        List<Local> parameters = parameters(method, body);
        Row row = Row.EMPTY;
        for (int i = 0; i < parameters.size(); i++) {
            Variable variable = query.parameters().get(i);
            Code argument = parameters.get(i).code();
            if (query.requiredSources().contains(variable)) {
                body.add(Code.call(
                        CHECKS, "requireSource", argument, Code.string(method.title()), Code.string(variable.name())));
                body.assume(Condition.notNull(argument));
            }
            row = row.with(
                    variable,
                    Places.read(body, argument, method.parameters().get(i).type()));
        }
        Emitter emitter = new Emitter(method.title(), query, limits);
        if (method.result().name().equals(TypeName.VOID)) {
            emitter.value(query.body(), row, body);
        } else {
            body.jump("return $L", result(emitter, method, row, body));
        }
        List<TypeSpec> types = unit.types();
        CodeBlock code = unit.finish(body, method.result().name());
        MethodSpec.Builder implementation = overriding(method, parameters)
                .addAnnotations(parameterNames(method))
                .addJavadoc(Javadoc.of(text, plan));
        TypeSpec.Builder home = type;
        if (unit.home().equals(source.implementation())) {
            implementation.addCode(code);
        } else if (!scope.admitsForwarder(method.result().name(), parameters)) {
            throw new Abort(SyntaxProblems.tooManyQueries(text.whole()));
        } else {
            home = innerClasses.computeIfAbsent(
                    unit.home(), name -> TypeSpec.classBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.FINAL));
            home.addMethod(signature(method, parameters).addCode(code).build());
            String arguments = String.join(", ", Terms.each(parameters, Local::name));
            implementation.addStatement("return new $T().$L($L)", unit.home(), method.name(), arguments);
        }
        type.addMethod(implementation.build());
        hasGenericHelpers |=
                types.stream().anyMatch(nested -> !nested.typeVariables().isEmpty())
                        || unit.methods().stream()
                                .anyMatch(helper -> !helper.typeVariables().isEmpty());
        home.addMethods(unit.methods()).addTypes(types);
    }

    private static Code result(Emitter emitter, QueryMethod method, Row row, Block body) {
        CheckedQuery.Delivery delivery = emitter.plan.delivery();
        if (delivery != null) {
            return emitter.streams.ofMethod(delivery.type(), row, body);
        }
        return LazyResult.isLazy(emitter.plan.body()) && method.result().wrapped() == null
                ? new LazyResult(emitter).ofMethod(row, body)
                : emitter.written(emitter.plan.body(), method.result(), row, body);
    }

    /** Keeps the class whole after an error, so that the compiler adds no errors of its own. */
    public void addStub(QueryMethod method) {
        if (method.hiddenType() != null) {
            isWhole = false;
            return;
        }
        ClassScope unshared = new ClassScope(source.implementation(), source.typeVariables(), List.of());
        Block body = new Unit(unshared, method.name(), method.typeVariables()).newBlock();
        type.addMethod(overriding(method, parameters(method, body))
                .addStatement("throw new $T($S)", UnsupportedOperationException.class, "This query did not compile.")
                .build());
    }

    private static List<AnnotationSpec> parameterNames(QueryMethod method) {
        List<String> names = Terms.each(method.parameters(), QueryMethod.Parameter::name);
        return names.isEmpty() ? List.of() : List.of(annotation(PARAMETERS, names));
    }

    private static List<Local> parameters(QueryMethod method, Block body) {
        return Terms.each(method.parameters(), each -> body.name(each.type().name(), each.name()));
    }

    private static MethodSpec.Builder overriding(QueryMethod method, List<Local> parameters) {
        return signature(method, parameters)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .varargs(method.isVarargs());
    }

    private static MethodSpec.Builder signature(QueryMethod method, List<Local> parameters) {
        MethodSpec.Builder signature = MethodSpec.methodBuilder(method.name())
                .addTypeVariables(method.typeVariables())
                .returns(method.result().name())
                .addExceptions(Terms.each(method.checkedExceptions(), JavaClass::name));
        parameters.forEach(local -> signature.addParameter(local.type(), local.name()));
        return signature;
    }

    public JavaFile file(BeanAnnotations bean) {
        Provenance.ofImplementation(source)
                .mark(type)
                .addJavadoc(
                        "The queries of {@link $T}, compiled by Mochi Query. To change one, edit it there.\n",
                        ClassName.get(source.element()))
                .addAnnotations(markers(bean.onClass()))
                .alwaysQualify(source.hiddenNames().toArray(String[]::new))
                .addModifiers(Modifier.PUBLIC, isWhole ? Modifier.FINAL : Modifier.ABSTRACT)
                .addTypeVariables(source.typeVariables())
                .addSuperinterface(source.type())
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("An instance has no state, so one can serve every thread.\n")
                        .addAnnotations(markers(bean.onConstructor()))
                        .addModifiers(Modifier.PUBLIC)
                        .build());
        List<JavaType> records = source.methods().stream()
                .flatMap(method -> SparkEncoders.recordsOf(method).stream())
                .toList();
        if (!records.isEmpty() && source.methods().get(0).world().hasClass(SparkCall.DATASETS.canonicalName())) {
            type.addMethod(new SparkEncoders(new Unit(scope, "encoder", List.of())).lookUpMethod(records));
        }
        innerClasses.values().forEach(inner -> type.addType(inner.build()));
        scope.constants().forEach(this::addConstants);
        type.addAnnotation(suppressions());
        return JavaFiles.of(source.implementation(), type, scope.staticImports());
    }

    private void addConstants(ClassName owner, List<FieldSpec> constants) {
        if (owner.equals(source.implementation())) {
            type.addFields(constants);
        } else {
            type.addType(TypeSpec.classBuilder(owner)
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .addFields(constants)
                    .build());
        }
    }

    /**
     * Nobody can act on a warning in generated code, and under -Werror it would fail the build. A query need not use
     * each of its variables and type variables, its Java may be deprecated or raw, and what the user has silenced stays silent.
     */
    private AnnotationSpec suppressions() {
        Set<String> names = new TreeSet<>(Set.of("unused"));
        names.addAll(source.lints().in(() -> type.build().toString()));
        if (source.isSerializable()) {
            names.add("serial");
        }
        if (hasGenericHelpers) {
            names.add("UnusedTypeParameter");
        }
        for (QueryMethod method : source.methods()) {
            method.suppressed().stream()
                    .filter(name -> !name.startsWith("mochi:"))
                    .forEach(names::add);
        }
        return annotation(ClassName.get(SuppressWarnings.class), List.copyOf(names));
    }

    static AnnotationSpec annotation(ClassName type, List<String> values) {
        String literals =
                values.stream().map(value -> Code.string(value).toString()).collect(Collectors.joining(", "));
        return AnnotationSpec.builder(type)
                .addMember("value", values.size() == 1 ? "$L" : "{$L}", literals)
                .build();
    }

    private static List<AnnotationSpec> markers(List<ClassName> names) {
        return Terms.each(names, name -> AnnotationSpec.builder(name).build());
    }
}
