package dev.mochiquery.sample;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShopFilesTest {
    private final Shop shop = new ShopFilesImpl().read(Path.of("orders.csv"));

    @Test
    void theExampleFileIsAShop() {
        assertThat(shop.orders()).hasSize(9);
        assertThat(shop.customers().stream().map(Customer::name).toList())
                .containsExactly("Ada Berg", "Kofi Adams", "Ito, Hana", "Zo\u00eb Costa");
        assertThat(shop.orders().get(3).cents()).isEqualTo(104_997);
    }

    @Test
    void theReportHasARowOfEachSection(@TempDir Path folder) throws IOException {
        Path report = folder.resolve("report.csv");

        Section.save(shop, new ReportsImpl(), report);

        assertThat(Files.readAllLines(report))
                .containsAtLeast(
                        "Best customers,Ada Berg,2,,1399.96",
                        "Most returned products,Teak lamp,3,1,",
                        "Largest open orders,Kofi Adams,1,,169.98")
                .inOrder();
    }

    @Test
    void bothArgumentsAreOptional() {
        assertThat(Arguments.parse()).hasValue(new Arguments(Optional.empty(), Optional.empty()));
        assertThat(Arguments.parse("--report", "b", "a"))
                .hasValue(new Arguments(Optional.of(Path.of("a")), Optional.of(Path.of("b"))));
        assertThat(Arguments.parse("a", "--report")).isEmpty();
    }
}
