package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.ir.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** A private class that holds an operator's state, and the local that holds its one instance. */
final class StateClass {
    private final TypeName type;
    private final Local local;
    private final Block constructor;
    private final List<Local> parameters = new ArrayList<>();
    private final List<Code> arguments = new ArrayList<>();
    private final List<Supplier<MethodSpec>> methods = new ArrayList<>();
    private final List<FieldSpec> fields = new ArrayList<>();
    private final TypeSpec.Builder members;

    /** Members can be added until the query's code is finished. */
    StateClass(Block block, String role, String localName) {
        Unit unit = block.unit();
        ClassName name = unit.newClassName(role);
        type = unit.typeOf(name);
        local = block.name(type, localName);
        constructor = unit.newBlock();
        members = TypeSpec.classBuilder(name).addModifiers(Modifier.STATIC, Modifier.FINAL);
        unit.addType(this::finish);
    }

    Local local() {
        return local;
    }

    /** Passes a value to the constructor, for the fields' initial values. */
    Code parameter(TypeName parameterType, String hint, Code argument) {
        Local parameter = constructor.name(parameterType, hint);
        parameters.add(parameter);
        arguments.add(argument);
        return parameter.code();
    }

    /** Returns the field's name, as the class itself uses it. */
    Code field(TypeName fieldType, String hint, @Nullable Code initial, Modifier... modifiers) {
        Local field = constructor.name(fieldType, hint);
        fields.add(FieldSpec.builder(fieldType, field.name(), modifiers).build());
        if (initial != null) {
            constructor.add("$L = $L", field.name(), initial);
        }
        return Code.of("$L", field.name());
    }

    /** A field, as code outside the class uses it. */
    Code outside(Code field) {
        return Code.of("$L.$L", local, field);
    }

    Code variable(TypeName fieldType, String hint) {
        return outside(field(fieldType, hint, null));
    }

    void addMethod(Supplier<MethodSpec> method) {
        methods.add(method);
    }

    Code creation() {
        return Places.construct(type, arguments);
    }

    /** The same with a change to the first argument. */
    Code creation(UnaryOperator<Code> change) {
        List<Code> changed = new ArrayList<>(arguments);
        changed.set(0, change.apply(arguments.get(0)));
        return Places.construct(type, changed);
    }

    /** Creates the instance, for an operator that fills it as its rows pass. */
    void create(Block prologue) {
        prologue.declare(local, creation());
    }

    /** Writes the method that creates and fills the instance, and calls it. */
    void fill(Block prologue, String verb, Consumer<Block> pipeline) {
        Block body = prologue.child();
        body.redeclare(local, creation());
        pipeline.accept(body);
        if (body.hasEventLoop()) {
            prologue.inline(body);
            return;
        }
        body.jump("return $L", local);
        // Its rows may fail, and do so in the written order even if no later step asks for them.
        prologue.declareForEffect(local, prologue.unit().extract(verb, type, body));
    }

    private TypeSpec.Builder finish() {
        Unit.requireCallable(Terms.each(parameters, Local::type));
        // Only a constructor itself can assign a final field, and a large one leaves the work to other methods.
        boolean isSplit = !constructor.fitsInMethod();
        fields.forEach(field -> members.addField(
                isSplit && field.modifiers().contains(Modifier.FINAL)
                        ? FieldSpec.builder(field.type(), field.name()).build()
                        : field));
        if (!constructor.isEmpty() || !parameters.isEmpty()) {
            MethodSpec.Builder method = MethodSpec.constructorBuilder();
            parameters.forEach(parameter -> method.addParameter(parameter.type(), parameter.name()));
            members.addMethod(method.addCode(constructor.unit().finish(constructor, TypeName.VOID))
                    .build());
        }
        methods.forEach(method -> members.addMethod(method.get()));
        return members;
    }
}
