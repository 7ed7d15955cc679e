package dev.mochiquery.sample;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    private record Sale(String item, long sold, long cents) {}

    private static final Table<Sale> TABLE = new Table<>(List.of(
            Table.text("Item", Sale::item), Table.count("Sold", Sale::sold), Table.money("Total", Sale::cents)));

    @Test
    void alignsTextLeftAndNumbersRight() {
        String text = TABLE.render(List.of(new Sale("Oak table", 12_000, 123_456_789), new Sale("Tray", 1, 5)));

        assertThat(text).isEqualTo("""
                  Item         Sold          Total
                  ---------  ------  -------------
                  Oak table  12,000  $1,234,567.89
                  Tray            1          $0.05
                """);
    }

    @Test
    void showsHeadingsWithoutRows() {
        assertThat(TABLE.render(List.of())).isEqualTo("""
                  Item  Sold  Total
                  ----  ----  -----
                """);
    }
}
