package dev.mochiquery.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.mochiquery.processor.diagnostic.QueryText;
import java.util.List;

/** Shows a query and its plan above its method. Whatever the query holds stays text, to javac and to a browser. */
final class Javadoc {
    private Javadoc() {}

    static CodeBlock of(QueryText query, List<String> plan) {
        String text = String.join(
                        "\n", query.content().stripIndent().strip().lines().toList())
                .replace('\t', ' ');
        return CodeBlock.of("Query:\n$L\nPlan:\n$L\n", preformatted(text), preformatted(String.join("\n", plan)));
    }

    private static String preformatted(String text) {
        if (isPlain(text) && hasBalancedBraces(text)) {
            return "<pre>{@code\n" + text + "\n}</pre>";
        }
        StringBuilder html = new StringBuilder("<pre>\n");
        text.codePoints()
                .forEach(character -> html.append(
                        character == '\n' || (character >= ' ' && character <= '~' && "&<>@*\\".indexOf(character) < 0)
                                ? Character.toString(character)
                                : "&#" + character + ";"));
        return html.append("\n</pre>").toString();
    }

    /** An inline code tag cannot hold a comment's end, a Unicode escape, a tag, or anything but plain ASCII. */
    private static boolean isPlain(String text) {
        boolean startsLine = true;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character != '\n'
                    && (character < ' '
                            || character > '~'
                            || character == '\\'
                            || character == '@'
                            || (character == '/' && startsLine))) {
                return false;
            }
            startsLine = character == '\n' || (startsLine && character == ' ');
        }
        return !text.contains("*/") && !text.contains("/*");
    }

    private static boolean hasBalancedBraces(String text) {
        int depth = 0;
        for (int i = 0; i < text.length() && depth >= 0; i++) {
            depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
        }
        return depth == 0;
    }
}
