package dev.mochiquery.benchmarks.scaling;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Range;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OperationTest {
    private static final int ROWS = 1_000;

    @ParameterizedTest
    @EnumSource
    void skewDoesNotMultiplyTheResult(Keys keys) {
        Ledger ledger = Ledger.generate(ROWS, keys);
        for (Operation operation : Operation.values()) {
            assertWithMessage(operation.title)
                    .that(operation.run(ledger).size())
                    .isIn(Range.closed(1, 2 * ROWS));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyTransferHasBothItsAccounts(Keys keys) {
        assertThat(Operation.THREE_WAY_JOIN.run(Ledger.generate(ROWS, keys))).hasSize(ROWS);
    }
}
