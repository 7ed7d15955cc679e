package dev.mochiquery.io.protobuf;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;

import com.google.protobuf.Field;
import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtobufFormatTest {
    private static final DataType FIELDS = DataType.messages("Field", Field::parseFrom, Field::toByteArray);

    /** Their lengths take one, two and three bytes, and one message is empty. */
    private static final List<Field> MESSAGES =
            List.of(named(3), Field.getDefaultInstance(), named(124), named(20_000), named(1));

    private static Field named(int length) {
        return Field.newBuilder().setNumber(7).setName("n".repeat(length)).build();
    }

    private static List<List<Object>> rows(List<Field> messages) {
        return messages.stream().map(message -> row(message)).toList();
    }

    private static byte[] delimited(List<Field> messages) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Field message : messages) {
            message.writeDelimitedTo(bytes);
        }
        return bytes.toByteArray();
    }

    private static List<List<Object>> read(byte[] bytes) {
        return load(new ByteArrayInputStream(bytes), FIELDS, new Options());
    }

    @Test
    void hasTheBytesOfWriteDelimitedTo() throws IOException {
        List<Field> messages = new ArrayList<>(MESSAGES);
        IntStream.range(0, 600).mapToObj(ProtobufFormatTest::named).forEach(messages::add);
        messages.add(named(200_000));
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        save(saved, FIELDS, new Options(), rows(messages));
        assertThat(saved.toByteArray()).isEqualTo(delimited(messages));
        assertThat(read(delimited(messages))).isEqualTo(rows(messages));
        assertThat(read(new byte[0])).isEmpty();
    }

    @Test
    void anyNameServesButThatOfAnotherFormat(@TempDir Path folder) {
        for (String name : List.of("a.pb", "a.PB.gz", "a.bin")) {
            save(folder.resolve(name), FIELDS, new Options(), rows(MESSAGES));
            assertThat(load(folder.resolve(name), FIELDS, new Options())).isEqualTo(rows(MESSAGES));
        }
        assertThat(failure(() -> load("a.json", FIELDS, new Options()))).contains("must be .pb and not .json");
    }

    @Test
    void aMessageThatIsCutShortIsRefused() throws IOException {
        byte[] whole = delimited(List.of(named(3), named(200)));
        for (int length = delimited(List.of(named(3))).length + 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThat(failure(() -> read(cut))).contains("message 2: the file ends too soon");
        }
    }

    @Test
    void readsOnAfterADamagedMessage() {
        List<String> errors = new ArrayList<>();
        Options options = new Options().onError(error -> errors.add(error.getMessage()));
        assertThat(load(new ByteArrayInputStream(new byte[] {1, 0, 0}), FIELDS, options))
                .containsExactly(row(Field.getDefaultInstance()));
        assertThat(errors).hasSize(1);
        assertThat(errors.get(0)).contains("message 1: this is no Field");
    }

    @ParameterizedTest
    @ValueSource(strings = {"81808008", "ffffffff0f", "8080808080808080808001"})
    void aLengthOverTheLimitIsRefused(String hex) {
        assertThat(failure(() -> read(HexFormat.of().parseHex(hex)))).contains("16 MB");
    }

    @Test
    void refusesToSaveWhatItCouldNotLoad() {
        OutputStream nowhere = OutputStream.nullOutputStream();
        assertThat(failure(() -> save(nowhere, FIELDS, new Options(), rows(List.of(named(Limits.FIELD_SIZE))))))
                .contains("row 1: a message is longer");
    }
}
