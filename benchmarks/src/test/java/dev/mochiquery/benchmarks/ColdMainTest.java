package dev.mochiquery.benchmarks;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColdMainTest {
    @ParameterizedTest
    @EnumSource
    void findsTheGeneratedClass(Shape shape) {
        assertDoesNotThrow(() -> Class.forName(ColdMain.generatedClassName(shape)));
    }
}
