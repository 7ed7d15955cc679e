package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * Breaks a long statement into lines, outermost group first. JavaPoet's own wrapping fills each line greedily, which
 * splits calls in mid-argument.
 */
final class Layout {
    private static final int WIDTH = 120;
    private static final int CONTINUATION = 8;

    /** Deeper lines are not indented further, so that a very deep expression does not grow quadratically. */
    private static final int MAX_INDENT = 64;

    private final CodeBlock.Builder out = CodeBlock.builder();

    /** What has been written since the last type. JavaPoet is slow for each piece that it is given. */
    private final StringBuilder text = new StringBuilder();

    /** The column at which statements start. */
    private int margin;

    private List<Object> parts = List.of();

    /** The width of everything before each part, if nothing were broken. */
    private int[] offsets = {};

    private int column;
    private int indent;

    private Layout(int margin) {
        this.margin = margin;
    }

    /** {@code margin} is the column at which the code starts. */
    static CodeBlock of(Code code, int margin) {
        Layout layout = new Layout(margin);
        layout.write(code, "");
        return layout.flushed().build();
    }

    /** The body of a method. */
    static CodeBlock of(Block body) {
        Layout layout = new Layout(2 * Unit.INDENT.length());
        body.statements().forEach(statement -> statement.writeTo(layout));
        return layout.flushed().build();
    }

    void write(String plain) {
        text.append(plain);
    }

    /** Writes code that starts at the margin, and then its ending. */
    void write(Code code, String ending) {
        parts = code.visibleParts();
        offsets = new int[parts.size() + 1];
        for (int i = 0; i < parts.size(); i++) {
            offsets[i + 1] = offsets[i] + widthOf(parts.get(i));
        }
        column = margin;
        indent = 0;
        write(0, parts.size(), false);
        text.append(ending);
    }

    void indented(Block body) {
        flushed().indent();
        margin += Unit.INDENT.length();
        body.statements().forEach(statement -> statement.writeTo(this));
        margin -= Unit.INDENT.length();
        flushed().unindent();
    }

    private CodeBlock.Builder flushed() {
        if (!text.isEmpty()) {
            out.add("$L", text.toString());
            text.setLength(0);
        }
        return out;
    }

    private void write(int from, int to, boolean isGroup) {
        int continuation = Math.min(indent + CONTINUATION, MAX_INDENT);
        boolean breaks = isGroup && !fits(from, to);
        int next = from;
        while (next < to) {
            Object part = parts.get(next++);
            if (part == Mark.OPEN) {
                int close = closeOf(next);
                write(next, close, true);
                next = close + 1;
            } else if (breaks && part instanceof Mark) {
                text.append('\n').append(" ".repeat(continuation));
                indent = continuation;
                column = margin + continuation;
                // Arguments that fit on one line of their own stay together.
                breaks = part != Mark.FOLD || !fits(next, to);
            } else {
                if (part instanceof TypeName) {
                    flushed().add("$T", part);
                } else {
                    text.append(textOf(part));
                }
                column += offsets[next] - offsets[next - 1];
            }
        }
    }

    /** Whether these parts fit on the line, with whatever must follow them there. */
    private boolean fits(int from, int to) {
        int end = to;
        while (end < parts.size() && parts.get(end) != Mark.WRAP && parts.get(end) != Mark.FOLD) {
            end++;
        }
        return column + offsets[end] - offsets[from] + " {".length() <= WIDTH;
    }

    private int closeOf(int first) {
        int at = first;
        for (int depth = 1; depth > 0; at++) {
            depth += parts.get(at) == Mark.OPEN ? 1 : parts.get(at) == Mark.CLOSE ? -1 : 0;
        }
        return at - 1;
    }

    private static String textOf(Object part) {
        return part == Mark.WRAP ? " " : part instanceof Mark ? "" : part.toString();
    }

    private static int widthOf(Object part) {
        if (part instanceof ClassName type) {
            return String.join(".", type.simpleNames()).length();
        }
        if (part instanceof ParameterizedTypeName type) {
            return widthOf(type.rawType())
                    + type.typeArguments().stream()
                            .mapToInt(each -> widthOf(each) + 2)
                            .sum();
        }
        return textOf(part).length();
    }
}
