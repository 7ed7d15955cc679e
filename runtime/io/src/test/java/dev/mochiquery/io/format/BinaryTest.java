package dev.mochiquery.io.format;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class BinaryTest {
    @Test
    void textComesBackWhole() {
        for (String text : List.of("", "why?", "Zoë 🍵", "🍵🍵", "a real \uFFFD")) {
            byte[] bytes = Binary.utf8(text, "name");
            assertThat(Binary.text(bytes, 0, bytes.length, "name")).isEqualTo(text);
        }
    }

    @Test
    void nothingIsReplaced() {
        for (String text : List.of("\uD83C", "a\uDF75", "\uD83Ca", "\uDF75\uD83C", "🍵\uDF75")) {
            assertThrows(BadRow.class, () -> Binary.utf8(text, "name"));
        }
        assertThrows(BadRow.class, () -> Binary.text(new byte[] {'Z', 'o', (byte) 0xEB}, 0, 3, "name"));
    }

    @Test
    void decimalsKeepTheirSign() {
        for (String text : List.of("0.00", "-0.01", "1.28", "-92233720368547758.08", "92233720368547758.08")) {
            BigDecimal number = new BigDecimal(text);
            byte[] bytes = number.unscaledValue().toByteArray();
            assertThat(Binary.decimal(bytes, 0, bytes.length, 2, "cost")).isEqualTo(number);
        }
    }

    @Test
    void uuidsStartWithTheirFirstDigits() {
        UUID uuid = UUID.fromString("7f000000-0000-0000-0000-000000000001");
        assertThat(Binary.bytesOf(uuid)[0]).isEqualTo((byte) 0x7f);
        assertThat(Binary.uuid(Binary.bytesOf(uuid), 0)).isEqualTo(uuid);
    }
}
