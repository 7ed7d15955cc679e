package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class GroupMemoTest {
    @Test
    void knowsOnlyTheRowsThatWerePutInAnyOrder() {
        GroupMemo memo = new GroupMemo();
        assertThat(memo.get(-1)).isEqualTo(-1);
        memo.put(1_000, 0);
        memo.put(-1, 7);
        memo.put(0, 3);
        memo.put(50_000, 4);
        int[] groups = {memo.get(-1), memo.get(0), memo.get(1), memo.get(1_000), memo.get(50_000), memo.get(900_000)};
        assertThat(groups).isEqualTo(new int[] {7, 3, -1, 0, 4, -1});
    }
}
