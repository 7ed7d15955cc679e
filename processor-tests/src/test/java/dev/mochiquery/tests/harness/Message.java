package dev.mochiquery.tests.harness;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * One diagnostic.
 *
 * @param file the source's path, or empty
 * @param offset where in that source it points, or -1
 */
public record Message(boolean isError, String file, long line, int offset, String text) {
    private static final Pattern CODE = Pattern.compile("\\[mochi:([a-z-]+)]");

    static Message of(Diagnostic<? extends JavaFileObject> diagnostic) {
        return new Message(
                diagnostic.getKind() == Diagnostic.Kind.ERROR,
                diagnostic.getSource() == null ? "" : diagnostic.getSource().getName(),
                diagnostic.getLineNumber(),
                (int) diagnostic.getPosition(),
                diagnostic.getMessage(Locale.ROOT));
    }

    /** Such as {@code unknown-field}, or {@code javac} for a message that is not ours. */
    public String code() {
        Matcher code = CODE.matcher(text);
        return code.lookingAt() ? code.group(1) : "javac";
    }

    @Override
    public String toString() {
        return file + ":" + line + ": " + (isError ? "error: " : "warning: ") + text;
    }
}
