package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * A Java expression, or a statement without its semicolon. Unlike a {@link CodeBlock} it knows its precedence, so it
 * gets only the parentheses that it needs, and which locals it uses, so it can be moved into a method of its own.
 */
public final class Code {
    public static final Code NULL = of("null");
    public static final Code THIS = of("this");

    /** javac recurses once for each operand of a chain, so a longer one is split into halves. */
    private static final int MAX_CHAIN = 64;

    private static final Pattern INTEGER = Pattern.compile("-?\\d+L?");

    /** From loosest to tightest. */
    public enum Precedence {
        TERNARY,
        OR,
        AND,
        BIT_OR,
        BIT_AND,
        EQUALITY,
        ORDER,
        SUM,
        PRODUCT,
        UNARY,
        PRIMARY
    }

    /** Characters, as opposed to names and numbers: they take up almost no bytecode, however long they are. */
    record Quoted(String literal) {
        @Override
        public String toString() {
            return literal;
        }
    }

    private final List<Object> parts;
    private final Precedence precedence;

    /** Zero until it is asked for. Most code is never hashed, and a type's hash is slow. */
    private int hash;

    private Code(List<Object> parts, Precedence precedence) {
        this.parts = parts;
        this.precedence = precedence;
    }

    /** A primary expression or a statement. The format has JavaPoet's {@code $L}, {@code $T} and {@code $W}. */
    public static Code of(String format, Object... arguments) {
        return of(Precedence.PRIMARY, format, arguments);
    }

    public static Code of(Precedence precedence, String format, Object... arguments) {
        List<Object> parts = new ArrayList<>();
        int next = 0;
        int start = 0;
        for (int dollar = format.indexOf('$'); dollar >= 0; dollar = format.indexOf('$', start)) {
            addText(parts, format.substring(start, dollar));
            add(parts, format.charAt(dollar + 1) == 'W' ? Mark.WRAP : arguments[next++]);
            start = dollar + 2;
        }
        addText(parts, format.substring(start));
        return new Code(format.contains("$W") ? grouped(parts) : parts, precedence);
    }

    private static List<Object> grouped(List<Object> parts) {
        parts.add(0, Mark.OPEN);
        parts.add(Mark.CLOSE);
        return parts;
    }

    private static void add(List<Object> parts, Object argument) {
        if (argument instanceof Code code) {
            parts.addAll(code.parts);
        } else if (argument instanceof Class<?> type) {
            parts.add(TypeName.get(type));
        } else if (argument instanceof String || argument instanceof Number || argument instanceof Boolean) {
            addText(parts, argument.toString());
        } else {
            parts.add(argument);
        }
    }

    private static void addText(List<Object> parts, String text) {
        if (!text.isEmpty()) {
            parts.add(text);
        }
    }

    public static Code string(String value) {
        return StringLiterals.of(value);
    }

    /** A static call. {@code owner} is a {@link Class} or a {@link TypeName}. */
    public static Code call(Object owner, String method, Code... arguments) {
        return of("$T.$L($L)", owner, method, list(Arrays.asList(arguments)));
    }

    /** Arguments, with commas between them. */
    public static Code list(List<Code> items) {
        if (items.size() < 2) {
            return items.isEmpty() ? of("") : items.get(0);
        }
        List<Object> parts = new ArrayList<>();
        for (Code item : items) {
            parts.addAll(parts.isEmpty() ? List.of(Mark.FOLD) : List.of(",", Mark.WRAP));
            parts.addAll(item.parts);
        }
        return new Code(grouped(parts), Precedence.PRIMARY);
    }

    /** A chain of {@code &&} or of {@code ||}. */
    static Code chain(List<Code> operands, String operator, Precedence precedence) {
        if (operands.size() > MAX_CHAIN || (operands.size() > 2 && isLarge(operands))) {
            int half = operands.size() / 2;
            return chain(
                    List.of(
                            chain(operands.subList(0, half), operator, precedence),
                            chain(operands.subList(half, operands.size()), operator, precedence)),
                    operator,
                    precedence);
        }
        List<Object> parts = new ArrayList<>();
        for (Code operand : separableIfLarge(operands, unused -> TypeName.BOOLEAN)) {
            if (!parts.isEmpty()) {
                parts.addAll(List.of(Mark.WRAP, operator + " "));
            }
            // Java needs no parentheses around && inside ||, but readers do.
            parts.addAll(operand.atLeast(Precedence.BIT_OR).parts);
        }
        return new Code(grouped(parts), precedence);
    }

    /** The operands of one expression, each of which may become a method if together they are too large for one. */
    public static List<Code> separableIfLarge(List<Code> operands, IntFunction<TypeName> types) {
        if (!isLarge(operands)) {
            return operands;
        }
        List<Code> marked = new ArrayList<>();
        for (Code operand : operands) {
            Separable start = new Separable.Start(types.apply(marked.size()));
            marked.add(of(operand.precedence, "$L$L$L", start, operand, new Separable.End()));
        }
        return marked;
    }

    private static boolean isLarge(List<Code> operands) {
        int size = 0;
        for (Code operand : operands) {
            size += operand.size();
        }
        return size > Sizes.BLOCK;
    }

    /** The code with something else in place of each separable expression, inner ones first. */
    Code separating(BiFunction<TypeName, Code, Code> replacement) {
        List<Object> kept = new ArrayList<>();
        Deque<Integer> starts = new ArrayDeque<>();
        for (Object part : parts) {
            if (part instanceof Separable.End) {
                List<Object> marked = kept.subList(starts.pop(), kept.size());
                TypeName type = ((Separable.Start) marked.get(0)).type();
                Code expression = new Code(new ArrayList<>(marked.subList(1, marked.size())), Precedence.TERNARY);
                marked.clear();
                add(kept, replacement.apply(type, expression));
                continue;
            }
            if (part instanceof Separable.Start) {
                starts.push(kept.size());
            }
            kept.add(part);
        }
        return new Code(kept, precedence);
    }

    public Code invoke(String method, Code... arguments) {
        return of("$L.$L($L)", atLeast(Precedence.PRIMARY), method, list(Arrays.asList(arguments)));
    }

    /** A call in a chain, which starts a line of its own if the chain is too long for one. */
    public Code chained(String method, Code... arguments) {
        List<Object> chain = new ArrayList<>(atLeast(Precedence.PRIMARY).parts);
        chain.add(Mark.FOLD);
        chain.addAll(of(".$L($L)", method, list(Arrays.asList(arguments))).parts);
        return new Code(grouped(chain), Precedence.PRIMARY);
    }

    public Code dot(String member) {
        return of("$L.$L", atLeast(Precedence.PRIMARY), member);
    }

    public Code at(Code index) {
        return of("$L[$L]", atLeast(Precedence.PRIMARY), index);
    }

    public Code binary(String operator, Code right) {
        Precedence level = switch (operator) {
            case "*", "/", "%" -> Precedence.PRODUCT;
            case "+", "-" -> Precedence.SUM;
            case "<", "<=", ">", ">=" -> Precedence.ORDER;
            case "==", "!=" -> Precedence.EQUALITY;
            case "&" -> Precedence.BIT_AND;
            case "|" -> Precedence.BIT_OR;
            default -> throw new IllegalArgumentException(operator);
        };
        Code tighterRight = right.precedence.compareTo(level) > 0 ? right : of("($L)", right);
        // A comparison that wraps at its operator is hard to read, and something looser is usually near.
        String format = level == Precedence.ORDER || level == Precedence.EQUALITY ? "$L $L $L" : "$L$W$L $L";
        return of(level, format, atLeast(level), operator, tighterRight);
    }

    public Code prefixed(String operator) {
        return of(Precedence.UNARY, "$L$L", operator, atLeast(Precedence.PRIMARY));
    }

    public Code castTo(TypeName type) {
        OptionalLong literal = integer();
        if (literal.isPresent()
                && (type.equals(TypeName.LONG) || type.equals(TypeName.DOUBLE) || type.equals(TypeName.FLOAT))) {
            return of(
                    precedence,
                    "$L",
                    literal.getAsLong()
                            + (type.equals(TypeName.LONG) ? "L" : type.equals(TypeName.FLOAT) ? "f" : ".0"));
        }
        return of(
                Precedence.UNARY, "($T) $L", type, atLeast(type.isPrimitive() ? Precedence.UNARY : Precedence.PRIMARY));
    }

    Code atLeast(Precedence loosest) {
        return precedence.compareTo(loosest) >= 0 ? this : of("($L)", this);
    }

    /** Whether Java lets it stand alone, given that it has an effect. */
    boolean isStatement() {
        return precedence == Precedence.PRIMARY;
    }

    /** Its value, if it is an integer literal. */
    public OptionalLong integer() {
        return isAtomic()
                        && parts.get(0) instanceof String text
                        && INTEGER.matcher(text).matches()
                ? OptionalLong.of(Long.parseLong(text.replace("L", "")))
                : OptionalLong.empty();
    }

    public boolean isSum() {
        return precedence == Precedence.SUM;
    }

    /** Whether it is one name or one literal, which costs nothing to repeat. */
    public boolean isAtomic() {
        return parts.size() == 1;
    }

    /** How much there is to read. */
    public int weight() {
        return size(2);
    }

    /** Roughly the bytes that it compiles to, and mostly more: a local may be a field, or have a wide index. */
    public int size() {
        return size(4);
    }

    private int size(int ofLocal) {
        int size = 0;
        for (Object part : parts) {
            if (part instanceof String text) {
                size += Math.min(text.length(), 3);
            } else if (!(part instanceof Mark || part instanceof Separable)) {
                size += part instanceof Local ? ofLocal : 2;
            }
        }
        return size;
    }

    public boolean reads(Local local) {
        return parts.contains(local);
    }

    /** The same code with an expression in place of a local, which must not need parentheses there. */
    public Code replacing(Local local, Code other) {
        return replacing(Map.of(local, other));
    }

    public Code replacing(Map<Local, Code> others) {
        return mapParts(part -> part instanceof Local local && others.containsKey(local) ? others.get(local) : part);
    }

    /** The same code for an inner class, where {@code this} is another object. */
    Code insideInnerClassOf(ClassName outer) {
        return mapParts(part -> part.equals("this") ? of("$T.this", outer) : part);
    }

    private Code mapParts(UnaryOperator<Object> change) {
        List<Object> changed = new ArrayList<>();
        parts.forEach(part -> add(changed, change.apply(part)));
        return new Code(changed, precedence);
    }

    boolean hasLambda() {
        return parts.stream().anyMatch(part -> part instanceof String text && text.contains("->"));
    }

    /** The parts that are written, or say where lines may break. */
    List<Object> visibleParts() {
        List<Object> visible = new ArrayList<>(parts);
        visible.removeIf(part -> part instanceof Separable);
        return visible;
    }

    boolean usesThis() {
        return parts.contains("this") || parts.contains(".this");
    }

    /** Visits the names and literals that may take an entry in a constant pool. */
    void forEachConstant(Consumer<String> action) {
        for (Object part : parts) {
            if (part instanceof Quoted quoted) {
                action.accept(quoted.literal());
            } else if (part instanceof ClassName type) {
                action.accept(type.canonicalName());
            } else if (part instanceof String text && Character.isJavaIdentifierPart(text.charAt(text.length() / 2))) {
                action.accept(text);
            }
        }
    }

    void forEachLocal(Consumer<Local> action) {
        for (Object part : parts) {
            if (part instanceof Local local) {
                action.accept(local);
            }
        }
    }

    /** {@code margin} is the column at which it starts. */
    CodeBlock toCodeBlock(int margin) {
        return Layout.of(this, margin);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Code code && parts.equals(code.parts);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = parts.hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return toCodeBlock(0).toString();
    }
}
