package dev.mochiquery.tests.transcript;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.mochiquery.tests.harness.Values;
import java.util.List;
import org.junit.jupiter.api.function.ThrowingSupplier;

/** A Java expression and what it must do. */
public sealed interface Call {
    String expression();

    void verify(ThrowingSupplier<Object> evaluation) throws Throwable;

    record Gives(String expression, String printed) implements Call {
        @Override
        public void verify(ThrowingSupplier<Object> evaluation) throws Throwable {
            assertWithMessage("%s", expression)
                    .that(Values.print(evaluation.get()))
                    .isEqualTo(printed);
        }
    }

    record Throws(String expression, String exception, List<String> words) implements Call {
        @Override
        public void verify(ThrowingSupplier<Object> evaluation) {
            Object value;
            try {
                value = evaluation.get();
            } catch (Throwable thrown) {
                if (!thrown.getClass().getSimpleName().equals(exception)
                        || !words.stream().allMatch(String.valueOf(thrown.getMessage())::contains)) {
                    throw new AssertionError(expectation() + ", but threw " + thrown, thrown);
                }
                return;
            }
            throw new AssertionError(expectation() + ", but gave " + Values.print(value));
        }

        private String expectation() {
            return expression + " should throw " + exception + " with " + words;
        }
    }
}
