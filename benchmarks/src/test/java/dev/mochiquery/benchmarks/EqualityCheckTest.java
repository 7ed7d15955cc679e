package dev.mochiquery.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EqualityCheckTest {
    public static class Careless {
        public List<Integer> streams() {
            return List.of(1, 2, 2);
        }

        public List<Integer> reordered() {
            return List.of(2, 1, 2);
        }

        public List<Integer> rightUnordered() {
            return reordered();
        }

        public List<Integer> wrongUnordered() {
            return List.of(1, 1, 2);
        }
    }

    @ParameterizedTest
    @EnumSource
    void allContestantsAgree(Shape shape) throws ReflectiveOperationException {
        assertThat(shape.contestants()).containsAtLeast(Contestant.MOCHI, Contestant.TABLE, Contestant.STREAMS);
        for (Size size : List.of(Size.TEN, Size.THOUSAND)) {
            assertThat(EqualityCheck.dissenters(new Race(shape, size, shape.contestants())))
                    .isEmpty();
        }
    }

    @Test
    void findsWrongRowsAndWrongOrder() throws ReflectiveOperationException {
        List<Contestant> all = Stream.of("streams", "reordered", "rightUnordered", "wrongUnordered")
                .map(Contestant::new)
                .toList();

        assertThat(EqualityCheck.dissenters(new Careless(), all))
                .containsExactly(new Contestant("reordered"), new Contestant("wrongUnordered"));
    }
}
