package dev.mochiquery.processor.host;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds where each character of a constant string stands in Java source, through escapes, text blocks, concatenation
 * and other constants. It counts only characters that are not white space, so a text block's indentation needs no care.
 */
final class LiteralPositions {
    record Position(CompilationUnitTree file, int offset) {}

    private static final Pattern ESCAPE =
            Pattern.compile("\\\\(u+\\p{XDigit}{4}|[0-3][0-7]{2}|[0-7]{1,2}|\\r\\n|.)", Pattern.DOTALL);

    private final Trees trees;
    private final StringBuilder characters = new StringBuilder();

    /** Null for a character of a constant that has no source here. */
    private final List<@Nullable Position> positions = new ArrayList<>();

    LiteralPositions(Trees trees, TreePath expression) throws IOException {
        this.trees = trees;
        add(expression);
    }

    /** The position of an offset into the string's value, or just after its last character. */
    Optional<Position> find(String value, int offset) {
        if (positions.isEmpty() || !withoutSpace(value).contentEquals(characters)) {
            return Optional.empty();
        }
        int index = withoutSpace(value.substring(0, offset)).length();
        return index < positions.size()
                ? Optional.ofNullable(positions.get(index))
                : Optional.ofNullable(positions.get(index - 1))
                        .map(last -> new Position(last.file(), last.offset() + 1));
    }

    private static String withoutSpace(String text) {
        return text.replaceAll("\\p{javaWhitespace}", "");
    }

    private void add(TreePath path) throws IOException {
        Tree tree = path.getLeaf();
        if (tree instanceof BinaryTree sum) {
            add(new TreePath(path, sum.getLeftOperand()));
            add(new TreePath(path, sum.getRightOperand()));
        } else if (tree instanceof ParenthesizedTree parenthesized) {
            add(new TreePath(path, parenthesized.getExpression()));
        } else if (tree instanceof LiteralTree literal && literal.getValue() instanceof String) {
            addLiterals(path);
        } else if (tree instanceof LiteralTree literal) {
            addUnplaced(literal.getValue());
        } else if (trees.getElement(path) instanceof VariableElement constant) {
            TreePath declaration = trees.getPath(constant);
            if (declaration != null
                    && constant.getConstantValue() instanceof String
                    && declaration.getLeaf() instanceof VariableTree variable) {
                add(new TreePath(declaration, variable.getInitializer()));
            } else {
                addUnplaced(constant.getConstantValue());
            }
        }
    }

    private void addUnplaced(@Nullable Object value) {
        String.valueOf(value).chars().forEach(character -> add((char) character, null));
    }

    /** javac folds {@code "a" + "b"} into one node, so its text may hold several literals, and comments between them. */
    private void addLiterals(TreePath path) throws IOException {
        CompilationUnitTree file = path.getCompilationUnit();
        String source = file.getSourceFile().getCharContent(true).toString();
        int at = (int) trees.getSourcePositions().getStartPosition(file, path.getLeaf());
        int end = (int) trees.getSourcePositions().getEndPosition(file, path.getLeaf());
        while (at >= 0 && at < end) {
            if (source.startsWith("//", at) || source.startsWith("/*", at)) {
                at = source.indexOf(source.startsWith("//", at) ? "\n" : "*/", at + 2);
            } else if (source.charAt(at) == '"') {
                at = addLiteral(file, source, at, source.startsWith("\"\"\"", at) ? "\"\"\"" : "\"");
            } else {
                at++;
            }
        }
    }

    /** Returns where the literal ends. */
    private int addLiteral(CompilationUnitTree file, String source, int start, String quote) {
        Matcher escape = ESCAPE.matcher(source);
        int at = start + quote.length();
        while (at < source.length() && !source.startsWith(quote, at)) {
            Position position = new Position(file, at);
            if (escape.region(at, source.length()).lookingAt()) {
                unescaped(escape.group(1)).chars().forEach(character -> add((char) character, position));
                at = escape.end();
            } else {
                add(source.charAt(at++), position);
            }
        }
        return at + quote.length();
    }

    private static String unescaped(String escape) {
        return escape.startsWith("u")
                ? Character.toString(Integer.parseInt(escape.replace("u", ""), 16))
                : ("\\" + escape).translateEscapes();
    }

    private void add(char character, @Nullable Position position) {
        if (!Character.isWhitespace(character)) {
            characters.append(character);
            positions.add(position);
        }
    }
}
