package dev.mochiquery.tests.transcript;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Phrases that a method's printed plan must have, in this order, or must not have at all. */
public record ExpectedPlan(String method, boolean has, List<String> phrases) {

    private static final Pattern DOCUMENTED =
            Pattern.compile("\\* Plan:\\n[^\\n]*\\n(.*?)}?</pre>.*?public [^(]*?(\\w+)\\(", Pattern.DOTALL);
    private static final Pattern ESCAPE = Pattern.compile("&#(\\d+);");

    void verify(String generatedSource) {
        String plan = planIn(generatedSource);
        int from = 0;
        for (String phrase : phrases) {
            int at = plan.indexOf(phrase, from);
            assertWithMessage("whether the plan of %s has `%s`:\n%s", method, phrase, plan)
                    .that(at >= 0)
                    .isEqualTo(has);
            from = has ? at + phrase.length() : 0;
        }
    }

    /** The compiler's notes do not name a case's package, so the plan is taken from the method's Javadoc. */
    private String planIn(String source) {
        String html = DOCUMENTED
                .matcher(source)
                .results()
                .filter(match -> match.group(2).equals(method))
                .findFirst()
                .orElseThrow(() -> new AssertionError(method + " has no plan"))
                .group(1);
        return ESCAPE.matcher(html)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1)))));
    }
}
