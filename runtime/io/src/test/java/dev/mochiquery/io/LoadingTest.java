package dev.mochiquery.io;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.field;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.runtime.MochiQueryException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a load finds, unzips and closes its file, whatever the format. */
class LoadingTest {
    private static final DataType COUNT = DataType.record("Count", field("n", Kind.INT));
    private static final List<List<Object>> BOTH = List.of(row(1L), row(2L));

    @TempDir
    Path folder;

    private static byte[] gzip(String... members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String member : members) {
            try (OutputStream out = new GZIPOutputStream(bytes)) {
                out.write(member.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] twoMembers() throws IOException {
        return gzip("{\"n\": 1}\n", "{\"n\": 2}\n");
    }

    private static List<List<Object>> unzip(InputStream bytes) {
        return load(bytes, COUNT, new Options().format("jsonl.gz"));
    }

    private static String refusal(Object file, Options options) {
        return failure(() -> load(file, COUNT, options));
    }

    @Test
    void readsEveryMemberHoweverTheBytesArrive() throws IOException {
        byte[] bytes = gzip("", "{\"n\": 1}\n{\"n", "", "\": 2}\n", "");
        assertThat(load(Files.write(folder.resolve("A.JSONL.GZ"), bytes), COUNT, new Options()))
                .isEqualTo(BOTH);
        for (int size = 1; size < bytes.length; size++) {
            List<InputStream> pieces = new ArrayList<>();
            for (int start = 0; start < bytes.length; start += size) {
                pieces.add(new ByteArrayInputStream(bytes, start, size));
            }
            assertThat(unzip(new SequenceInputStream(Collections.enumeration(pieces))))
                    .isEqualTo(BOTH);
        }
    }

    @Test
    void gzipThatIsCutShortIsRefused() throws IOException {
        byte[] bytes = twoMembers();
        int firstMember = gzip("{\"n\": 1}\n").length;
        for (int length = 0; length < bytes.length; length++) {
            if (length != firstMember) {
                Path file = Files.write(folder.resolve("a.jsonl.gz"), Arrays.copyOf(bytes, length));
                assertThat(refusal(file, new Options())).contains("cut short");
            }
        }
        assertThat(OpenFiles.under(folder)).isEmpty();
    }

    @Test
    void damagedGzipIsRefused() throws IOException {
        int firstMember = gzip("{\"n\": 1}\n").length;
        for (int place : List.of(0, firstMember - 5, firstMember)) {
            byte[] bytes = twoMembers();
            bytes[place] ^= 1;
            assertThat(failure(() -> unzip(new ByteArrayInputStream(bytes)))).contains("compressed data is damaged");
        }
    }

    @Test
    void aFailureBetweenMembersIsNotTheEnd() throws IOException {
        InputStream broken = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("the cable is out");
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return read();
            }
        };
        InputStream bytes = new SequenceInputStream(new ByteArrayInputStream(twoMembers()), broken);
        assertThat(failure(() -> unzip(bytes))).contains("the cable is out");
    }

    @Test
    void closesItsOwnFileEarlyAndLeavesACallersOpen() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "[{\"n\": 1}, {\"n\": 2}]");
        try (RowReader reader = new RowReader(file.toFile(), COUNT, new Options(), "Test.query")) {
            assertThat(reader.next()).isTrue();
        }
        assertThat(OpenFiles.under(folder)).isEmpty();
        try (InputStream bytes = Files.newInputStream(file);
                Reader text = Files.newBufferedReader(file)) {
            assertThat(load(bytes, COUNT, new Options().format("JSON"))).isEqualTo(BOTH);
            assertThat(load(text, COUNT, new Options().format("yaml"))).isEqualTo(BOTH);
            assertThat(bytes.read()).isEqualTo(-1);
            assertThat(text.read()).isEqualTo(-1);
        }
    }

    @Test
    void saysWhyItHasNoFormat() {
        for (Object file : List.of("a.txt", "json", "a.gz", "a.json.bak", new StringReader(""))) {
            assertThat(refusal(file, new Options()))
                    .containsMatch("its name does not tell its format. .*format: 'csv'.*cbor, .*json, .*parquet");
        }
        assertThat(refusal("a.json", new Options().format("xml"))).contains("there is no format 'xml'");
        assertThat(refusal("a.Parquet.gz", new Options())).contains("needs dev.mochiquery:mochi-query-parquet");
        assertThat(refusal("a.feather", new Options())).contains("needs dev.mochiquery:mochi-query-arrow");
        assertThat(refusal("a.pb", new Options())).contains("Count is not one");
    }

    @Test
    void textInPlaceOfAPathIsExplained() {
        assertThat(refusal("n\n1\n", new Options().format("csv")))
                .contains("'n\\n1\\n': there is no such file. A string is a path");
        assertThat(refusal("[{\"n\": 1}]", new Options())).contains("StringReader");
    }

    @Test
    void theReasonLeavesOutTheQuery() {
        MochiQueryException failure = assertThrows(
                MochiQueryException.class, () -> load(new StringReader("n\nx\n"), COUNT, new Options().format("csv")));
        assertThat(failure.reason()).startsWith("the stream, line 2, column 'n': 'x' is not");
        assertThat(failure).hasMessageThat().endsWith(": " + failure.reason());
    }

    @Test
    void saysWhyItCannotRead() {
        assertThat(refusal(folder.resolve("absent.json"), new Options()))
                .contains("absent.json: there is no such file");
        assertThat(refusal(folder, new Options().format("json"))).contains(folder + ": ");
        assertThat(refusal(new StringReader(""), new Options().format("cbor"))).contains("needs an InputStream");
        assertThat(refusal(
                        InputStream.nullInputStream(),
                        new Options().format("json").charset("latin-99")))
                .contains("the option charset");
    }
}
