package dev.mochiquery.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    @Test
    void runsEverythingByDefault() {
        assertThat(Options.parse().races()).hasSize(Shape.values().length * Size.values().length);
    }

    @Test
    void narrowsTheRun() {
        Options options = Options.parse(
                "--workloads",
                "W2.*equal.*sparse",
                "--sizes",
                "1000,1M",
                "--contestants",
                "mochi|streams",
                "--forks",
                "3");

        List<Contestant> both = List.of(Contestant.MOCHI, Contestant.STREAMS);
        assertThat(options.races())
                .containsExactly(
                        new Race(Shape.W2_EQUAL_SPARSE, Size.THOUSAND, both),
                        new Race(Shape.W2_EQUAL_SPARSE, Size.MILLION, both));
        assertThat(options.forks()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--fast",
                "--forks",
                "--forks 0",
                "--sizes 7",
                "--workloads W9",
                "--contestants (",
                "--sizes 10 --chart chart.svg",
                "--contestants tuned.* --chart chart.svg",
                "--chart no/such/chart.svg"
            })
    void refusesMistakes(String commandLine) {
        assertThrows(IllegalArgumentException.class, () -> Options.parse(commandLine.split(" ")));
    }
}
