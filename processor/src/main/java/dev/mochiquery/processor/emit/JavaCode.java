package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.JavaMethod;
import dev.mochiquery.processor.type.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes calls of the user's Java: methods, constructors and builders. */
final class JavaCode {
    /** More variable arguments than this could make one expression too large for a method. */
    private static final int MAX_INLINE_ARGUMENTS = 64;

    private final Emitter emitter;

    JavaCode(Emitter emitter) {
        this.emitter = emitter;
    }

    Value call(Term.Call call, Row row, Block block) {
        JavaMethod method = call.method();
        List<Condition> required = new ArrayList<>();
        Code self = method.seenThrough() == null ? block.self() : block.self().castTo(method.seenThrough());
        Code receiver = method.staticOwner() != null ? Code.of("$T", method.staticOwner()) : self;
        if (call.receiver() != null) {
            Scalar target = emitter.value(call.receiver(), row, block).scalar();
            required.add(target.present());
            receiver = method.staticOwner() != null ? receiver : target.code();
        }
        List<Value> values = Terms.each(call.arguments(), argument -> emitter.value(argument, row, block));
        for (int i = 0; i < values.size(); i++) {
            required.add(
                    method.parameters().get(i).type().isOptional()
                            ? Condition.TRUE
                            : values.get(i).present());
        }
        Block made = block.fork(Condition.all(required));
        List<Code> arguments = new ArrayList<>();
        values.forEach(value -> arguments.add(argument(
                made, value, method.parameters().get(arguments.size()), needsCast(method, arguments.size(), value))));
        if (arguments.size() - method.fixedCount() > MAX_INLINE_ARGUMENTS) {
            List<Code> variable = arguments.subList(method.fixedCount(), arguments.size());
            Code array = arrayOf(
                    variable, method.parameters().get(method.fixedCount()).name(), Condition.all(required), block);
            variable.clear();
            arguments.add(array);
        }
        Code witnesses = method.typeArguments().isEmpty()
                ? Code.of("")
                : Code.of("<$L>", Code.list(Terms.each(method.typeArguments(), type -> Code.of("$T", type))));
        Code code = Code.of(
                "$L$L$L($L)",
                receiver.dot(""),
                witnesses,
                method.name(),
                Code.list(Code.separableIfLarge(
                        arguments, i -> method.parameters().get(i).name())));
        return Places.readOnce(
                block,
                method.checkedExceptions().isEmpty() ? code : unchecked(code, method, block),
                Condition.all(required),
                method.result(),
                method.name());
    }

    /** The array that Java would make of variable arguments, filled by statements, which can be split among methods. */
    private static Code arrayOf(List<Code> elements, TypeName element, Condition isCalled, Block block) {
        Code array = block.declare(
                ArrayTypeName.of(element), "arguments", Places.newArray(element, Code.of("$L", elements.size())));
        Block fill = block.when(isCalled);
        for (int i = 0; i < elements.size(); i++) {
            fill.add("$L[$L] = $L", array, i, elements.get(i));
        }
        return array;
    }

    /** The query's method declares these exceptions, but the lambdas and the helpers between it and the call do not. */
    private static Code unchecked(Code call, JavaMethod method, Block block) {
        Block body = block.child();
        body.tryCatch(
                attempt -> attempt.jump("return $L", call),
                ClassName.get(Throwable.class),
                (recovery, thrown) -> recovery.jump("throw $L", Code.call(RuntimeClass.CHECKS, "rethrow", thrown)));
        return block.unit().extract(method.name(), method.result().name(), body);
    }

    /** Lint tools check a format's arguments by their types, so those among variable arguments keep theirs if they can. */
    private static boolean needsCast(JavaMethod method, int position, Value value) {
        boolean isPlain = method.isSpread()
                && method.parameters().get(position).name().equals(ClassName.OBJECT)
                && value instanceof Scalar scalar
                && !(scalar.javaType() instanceof ArrayTypeName)
                && !value.present().isFalse();
        return method.overloaded() && !isPlain;
    }

    private static Code argument(Block block, Value value, JavaType parameter, boolean overloaded) {
        return overloaded ? Places.writeExactly(block, value, parameter) : Places.write(block, value, parameter);
    }

    Scalar construct(Term.Construct construct, Row row, Block block) {
        Factory factory = construct.factory();
        TypeName product = factory.product().name();
        List<Value> values = Terms.each(construct.arguments(), argument -> emitter.usedOnce(argument, row, block));
        Factory.Setters setters = factory.setters();
        int parameters = (int) factory.inputs().stream()
                .filter(input -> input.setter() == null)
                .count();
        Code builder;
        if (setters != null && setters.start() != null) {
            TypeName owner = product instanceof ParameterizedTypeName generic ? generic.rawType() : product;
            builder = block.declare(setters.type(), "builder", Code.call(owner, setters.start()));
        } else {
            Code made = callConstructor(factory, values.subList(0, parameters), block);
            if (setters == null && parameters == values.size()) {
                return new Scalar(made, product);
            }
            builder = block.declare(product, "bean", made);
        }
        for (int i = parameters; i < values.size(); i++) {
            Factory.Input input = factory.inputs().get(i);
            Factory.Setter setter = Objects.requireNonNull(input.setter());
            Block set = setter.skipsNone() ? block.when(values.get(i).present()) : block;
            Code call = builder.invoke(setter.method(), argument(set, values.get(i), input.type(), true));
            // A builder may be immutable, and give a new one each time.
            set.add(setter.isChained() ? Code.of("$L = $L", builder, call) : call);
        }
        return new Scalar(setters == null || setters.start() == null ? builder : builder.invoke("build"), product);
    }

    private static Code callConstructor(Factory factory, List<Value> values, Block block) {
        List<Code> arguments = new ArrayList<>();
        values.forEach(value -> arguments.add(
                argument(block, value, factory.inputs().get(arguments.size()).type(), factory.overloaded())));
        return Places.construct(
                factory.product().name(),
                Code.separableIfLarge(
                        arguments, i -> factory.inputs().get(i).type().name()));
    }
}
