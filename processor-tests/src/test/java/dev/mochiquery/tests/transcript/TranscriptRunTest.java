package dev.mochiquery.tests.transcript;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A harness that passed everything would make every transcript worthless. */
class TranscriptRunTest {
    @Test
    void passesOnlyTheCasesThatAreRight() {
        Transcript transcript = Transcript.parse("""
                === right value
                > 1 + 1
                = 2
                === wrong value
                > 1 + 1
                = 3
                === nothing thrown
                > 1
                ! throws NumberFormatException
                === other exception
                > Long.parseLong("x")
                ! throws ArithmeticException
                === other words thrown
                > Long.parseLong("x")
                ! throws NumberFormatException: overflow
                === unexpected error
                @MochiQuery("y") long f();
                > 1
                = 1
                === lint warning
                List RAW = null;
                > 1
                = 1
                === expects nothing
                @MochiQuery("1") long f();
                === right error
                @MochiQuery("1 + yy") long f();
                ! error unknown-name at `+ ^yy`: Nothing & yy
                === other position
                @MochiQuery("1 + yy") long f();
                ! error unknown-name at `+ yy`
                === other code
                @MochiQuery("1 + yy") long f();
                ! error syntax
                === other words
                @MochiQuery("1 + yy") long f();
                ! error unknown-name: Nothing & zz
                === one error too many
                @MochiQuery("xx + yy") long f();
                ! error unknown-name
                === right plan
                @MochiQuery("from x in xs where x > 1 select x") List<Long> f(long[] xs);
                ~ f has scan xs & where x > 1
                ~ f lacks sort & join
                === plan in another order
                @MochiQuery("from x in xs where x > 1 select x") List<Long> f(long[] xs);
                ~ f has where x > 1 & scan xs
                === plan with too much
                @MochiQuery("from x in xs where x > 1 select x") List<Long> f(long[] xs);
                ~ f lacks sort & where
                === plan of no method
                @MochiQuery("1") long f();
                ~ g lacks sort
                === no error
                @MochiQuery("1") long f();
                ! error unknown-name
                """);
        TranscriptRun run = new TranscriptRun("self", transcript);
        List<String> passed = new ArrayList<>();
        for (Case each : transcript.cases()) {
            try {
                run.verify(each);
                passed.add(each.title());
            } catch (AssertionError failure) {
                assertThat(failure).hasMessageThat().contains(each.title());
            }
        }
        assertThat(passed).containsExactly("right value", "right error", "right plan");
    }

    @Test
    void rejectsACallWithoutAnOutcome() {
        assertThrows(IllegalArgumentException.class, () -> Transcript.parse("=== a\n> 1\n1\n"));
    }
}
