package dev.mochiquery.tests.transcript;

import dev.mochiquery.tests.harness.Message;
import java.util.List;

/**
 * An error or a warning that a case must get.
 *
 * @param at text of the case that starts at the position, or has a {@code ^} there; empty for any position
 */
public record ExpectedProblem(boolean isError, String code, String at, List<String> words) {

    boolean matches(Message message, String source) {
        return message.isError() == isError
                && message.code().equals(code)
                && (at.isEmpty() || message.offset() == offsetIn(source))
                && words.stream().allMatch(message.text()::contains);
    }

    private int offsetIn(String source) {
        String text = at.replaceFirst("\\^", "");
        int start = source.indexOf(text, source.indexOf(CaseSources.DECLARATION_MARK));
        if (start < 0 || start != source.lastIndexOf(text)) {
            throw new IllegalArgumentException("`" + text + "` must occur exactly once in its case");
        }
        return start + Math.max(0, at.indexOf('^'));
    }
}
