package dev.mochiquery.parquet;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static dev.mochiquery.parquet.Rows.LONG;
import static dev.mochiquery.parquet.Rows.STRING;
import static dev.mochiquery.parquet.Rows.record;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import dev.mochiquery.runtime.MochiQueryException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.parquet.format.SchemaElement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A failure is always a message, and leaves nothing open. */
class DamageTest extends InFolder {
    private static final DataType TYPE = record("n", LONG, "tags", DataType.list(STRING), "cost", Kind.DECIMAL);

    private static List<List<Object>> rows(int count) {
        return LongStream.range(0, count)
                .mapToObj(i -> row(i, row("t" + i % 3, null), BigDecimal.valueOf(i, 2)))
                .toList();
    }

    private byte[] saved() throws IOException {
        save(file, TYPE, rows(40));
        return Files.readAllBytes(file);
    }

    /** Only Linux lists a process's open files like this. */
    @AfterEach
    void nothingIsLeftOpen() throws IOException {
        File[] handles = new File("/proc/self/fd").listFiles();
        for (File handle : handles == null ? new File[0] : handles) {
            assertThat(handle.getCanonicalPath()).doesNotContainMatch("rows\\.parquet|\\.mochi-|mochi-query\\d+");
        }
    }

    @Test
    void anotherFormatIsNamedAsSuch() throws IOException {
        assertThat(failure(() -> load(Files.writeString(file, ""), TYPE))).contains("the file is empty");
        assertThat(failure(() -> load(Files.writeString(file, "n,tags\n1,2\n"), TYPE)))
                .contains("not a Parquet file");
        assertThat(failure(() -> load(Files.writeString(file, "PARE........PARE"), TYPE)))
                .contains("encrypted");
    }

    @Test
    void aFileCutAnywhereSaysSo() throws IOException {
        byte[] whole = saved();
        for (int size = 4; size < whole.length; size += 3) {
            Files.write(file, Arrays.copyOf(whole, size));
            assertThat(failure(() -> load(file, TYPE))).contains("cut short");
        }
    }

    @Test
    void checksumsCatchAChangedValue() throws IOException {
        byte[] bytes = saved();
        bytes[100] ^= 1;
        assertThat(failure(() -> load(Files.write(file, bytes), TYPE)))
                .contains("a page of the column 'n' does not match its checksum");
    }

    @Test
    void anyChangedByteGivesRowsOrAMessage() throws Exception {
        List<byte[]> files = new ArrayList<>(List.of(saved()));
        // These have no checksums, so the damage reaches the codecs and the decoders.
        for (String options : List.of("uncompressed", "zstd", "lz4_raw", "uncompressed, parquet_version v2")) {
            ForeignFiles.duck(
                    file,
                    "copy (select i as n, ['t' || i % 3] as tags, i * 0.01 as cost from range(40) t(i)) to FILE"
                            + " (compression " + options + ")");
            files.add(Files.readAllBytes(file));
        }
        Random random = new Random(1);
        for (byte[] whole : files) {
            int refused = 0;
            for (int trial = 0; trial < 300; trial++) {
                byte[] bytes = whole.clone();
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
                try {
                    assertThat(load(Files.write(file, bytes), TYPE).size()).isAnyOf(0, 40);
                } catch (MochiQueryException explained) {
                    refused++;
                }
            }
            assertThat(refused).isGreaterThan(30);
        }
    }

    @Test
    void aWrongCountOfRowsIsNoticed() throws IOException {
        for (long count : new long[] {-1, 0, 39, 41, Long.MAX_VALUE}) {
            saved();
            ForeignFiles.editFooter(
                    file, footer -> footer.getRow_groups().get(0).setNum_rows(count));
            assertThat(failure(() -> load(file, TYPE))).contains("damaged");
            assertThat(failure(() -> load(file, TYPE, new Options().only()))).contains("damaged");
        }
    }

    @Test
    void anEndlesslyNestedSchemaIsRefused() throws IOException {
        saved();
        ForeignFiles.editFooter(file, footer -> {
            SchemaElement group = footer.getSchema().get(1).deepCopy().setNum_children(1);
            group.unsetType();
            footer.getSchema().addAll(1, Collections.nCopies(50_000, group));
        });
        assertThat(failure(() -> load(file, TYPE))).contains("nested too deeply");
    }

    @Test
    void aFailingOutputIsReported() {
        for (int room : new int[] {0, 70_000, 140_000}) {
            OutputStream disk = new OutputStream() {
                private int written;

                @Override
                public void write(int b) throws IOException {
                    if (written++ >= room) {
                        throw new IOException("No space left on device");
                    }
                }
            };
            Options options = new Options().format("parquet").compression("none");
            List<List<Object>> rows = rows(20_000);
            assertThat(failure(() -> save(disk, TYPE, options, rows))).endsWith("No space left on device");
            assertThat(failure(() -> save(
                            disk,
                            record("n", LONG),
                            options,
                            rows.stream().map(row -> row.subList(0, 1)).toList())))
                    .endsWith("No space left on device");
        }
    }

    @Test
    void aFailingInputIsReported() throws IOException {
        InputStream broken = new SequenceInputStream(new ByteArrayInputStream(saved(), 0, 50), new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("Connection reset");
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return read();
            }
        });
        assertThat(failure(() -> load(broken, TYPE, new Options().format("parquet"))))
                .endsWith("Connection reset");
    }

    @Test
    void aSaveThatFailsLateLeavesTheOldFile() throws IOException {
        byte[] old = saved();
        List<List<Object>> rows = new ArrayList<>(rows(5_000));
        rows.add(row(1L, row("\uD800"), null));
        assertThat(failure(() -> save(file, TYPE, rows))).contains("row 5001, column 'tags'");
        assertThat(Files.readAllBytes(file)).isEqualTo(old);
        assertThat(folder.toFile().list()).hasLength(1);
    }

    @Test
    void aLoadCanEndEarly() throws IOException {
        saved();
        try (RowReader reader = new RowReader(file, TYPE, new Options(), "test")) {
            assertThat(reader.next()).isTrue();
        }
    }
}
