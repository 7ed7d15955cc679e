package dev.mochiquery.io.json;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Limits;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** Puts what Jackson and SnakeYAML throw into words that do not mention them. */
final class Problems {

    /** Advice on Jackson's settings, and its own way of giving a position. */
    private static final Pattern NOISE = Pattern.compile(
            ":? \\(?(?:for \\w+ starting at|start marker at|not recognized as one since|consider enabling|enable `).*",
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    private Problems() {}

    /** Throws the failure of the stream underneath, if that is what the library's exception stands for. */
    static void throwIfFromStream(RuntimeException failure) throws IOException {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof IOException fromStream) {
                throw fromStream;
            }
        }
    }

    static boolean isEarlyEnd(RuntimeException failure) {
        return failure instanceof UnexpectedEndOfInputException
                || (failure instanceof JacksonException jackson
                        && String.valueOf(jackson.getOriginalMessage()).startsWith("Unexpected end-of-input"));
    }

    static String describe(RuntimeException failure, Syntax syntax) {
        if (failure instanceof BadFile) {
            return String.valueOf(failure.getMessage());
        } else if (failure instanceof StreamConstraintsException limit) {
            String message = limit.getOriginalMessage();
            return message.contains("nesting")
                    ? Limits.TOO_DEEP
                    : message.contains("Number") ? Limits.TOO_MANY_DIGITS : Limits.TOO_LONG;
        }
        String detail = detail(failure);
        return "this is not valid " + syntax.title() + ": " + detail + advice(detail);
    }

    private static String detail(RuntimeException failure) {
        if (failure.getCause() instanceof MarkedYamlEngineException yaml) {
            String context = Objects.requireNonNullElse(yaml.getContext(), "");
            String start = yaml.getContextMark()
                    .map(mark -> " that starts on line " + (mark.getLine() + 1))
                    .orElse("");
            return (context.isEmpty() ? "" : context + start + ", ") + yaml.getProblem();
        } else if (failure.getCause() instanceof ReaderException yaml) {
            return "it has a control character (code " + yaml.getCodePoint() + ")";
        } else if (failure.getCause() instanceof NumberFormatException) {
            return "a number or an escape is out of range";
        }
        String message =
                failure instanceof JacksonException jackson ? jackson.getOriginalMessage() : failure.getMessage();
        return NOISE.matcher(Objects.requireNonNullElse(message, "it is damaged"))
                .replaceAll("");
    }

    /** The usual cause of a mistake, where the library names only the character at which it stopped. */
    private static String advice(String detail) {
        if (detail.contains("code 0)")) {
            return ". If it is text in another charset, such as UTF-16, name that with the option charset";
        } else if (detail.contains("'`'")) {
            return ". If it is inside a Markdown code fence, remove that";
        } else if (detail.startsWith("Unexpected character (']'") || detail.startsWith("Unexpected character ('}'")) {
            return ". JSON allows no comma after the last item";
        }
        return "";
    }

    /** Whether the failure is in text that was read ahead of the parser, which then cannot say where. */
    static boolean isAhead(RuntimeException failure) {
        return failure.getCause() instanceof ReaderException;
    }

    /** The line of a mistake in the syntax, or a negative number. */
    static int lineOf(RuntimeException failure) {
        if (failure.getCause() instanceof MarkedYamlEngineException yaml) {
            return yaml.getProblemMark().map(mark -> mark.getLine() + 1).orElse(-1);
        }
        return failure instanceof JacksonException jackson && jackson.getLocation() != null
                ? jackson.getLocation().getLineNr()
                : -1;
    }
}
