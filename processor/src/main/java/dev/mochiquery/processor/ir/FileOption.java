package dev.mochiquery.processor.ir;

import java.util.List;
import java.util.function.UnaryOperator;

/** One call of a method of the runtime's {@code Options}. */
public record FileOption(String method, List<Term> arguments) {
    public static final String ON_ERROR = "onError";

    static List<FileOption> map(List<FileOption> options, UnaryOperator<Term> change) {
        return Terms.each(options, option -> new FileOption(option.method, Terms.each(option.arguments, change)));
    }
}
