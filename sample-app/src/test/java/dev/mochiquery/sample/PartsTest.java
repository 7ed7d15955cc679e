package dev.mochiquery.sample;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class PartsTest {
    @Test
    void aRecallReachesEverythingThatHoldsThePart() {
        assertThat(Parts.example()).endsWith("  desk, drawer, lamp, runner\n");
    }
}
