package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SlotMemoTest {
    @Test
    void givesBackWhatWasPutOrDoesNotKnow() {
        for (int slots : new int[] {1, 10, 1000, 5000}) {
            Random random = new Random(slots);
            SlotMemo memo = new SlotMemo();
            Set<Integer> put = new HashSet<>();
            int misses = 0;
            for (int step = 0; step < 10 * slots; step++) {
                int slot = random.nextInt(slots);
                int number = slot % 7 - 1;
                if (memo.get(slot) == SlotMemo.UNKNOWN) {
                    assertThat(memo.put(slot, slots, number)).isEqualTo(number);
                    put.add(slot);
                    misses++;
                } else {
                    assertThat(put).contains(slot);
                    assertThat(memo.get(slot)).isEqualTo(number);
                }
            }
            assertThat(misses).isAtMost(slots + slots / 10);
        }
    }

    @Test
    void remembersNothingOfTooManySlots() {
        SlotMemo memo = new SlotMemo();
        long slots = SlotMemo.product(Long.MAX_VALUE, Long.MAX_VALUE);
        for (long slot : Edges.longs()) {
            assertThat(memo.put(slot, slots, 3)).isEqualTo(3);
            assertThat(memo.get(slot)).isEqualTo(SlotMemo.UNKNOWN);
        }
    }

    @Test
    void aProductOfSlotsIsExactOrTooLargeButNeverWraps() {
        assertThat(SlotMemo.product(3, 1000)).isEqualTo(3000);
        long slots = 1;
        for (int column = 0; column < 10; column++) {
            slots = SlotMemo.product(slots, 1L << 32);
            assertThat(slots).isGreaterThan(1L << 22);
        }
    }
}
