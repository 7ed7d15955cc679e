package dev.mochiquery.parquet.packaged;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import dev.mochiquery.io.RowWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.SplittableRandom;

/** Saves rows that hardly compress, loads them, and prints how many are equal. Arguments: file, codec, rows. */
public final class LargeFile {
    private static final DataType TYPE = DataType.record(
            "Row", new Field("text", DataType.of(Kind.STRING)), new Field("cost", DataType.of(Kind.DECIMAL)));

    private LargeFile() {}

    public static void main(String[] args) {
        Path file = Path.of(args[0]);
        int rows = Integer.parseInt(args[2]);
        try (RowWriter writer = new RowWriter(file, TYPE, new Options().compression(args[1]), "test")) {
            for (int row = 0; row < rows; row++) {
                writer.row().set(0, text(row));
                writer.row().set(1, BigDecimal.valueOf(row % 100, 2));
                writer.write();
            }
            writer.commit();
        }
        int equal = 0;
        try (RowReader reader = new RowReader(file, TYPE, new Options(), "test")) {
            while (reader.next()
                    && text(equal).equals(reader.row().get(0))
                    && BigDecimal.valueOf(equal % 100, 2).compareTo(reader.row().get(1)) == 0) {
                equal++;
            }
        }
        System.out.print(equal);
    }

    private static String text(int row) {
        byte[] bytes = new byte[250];
        new SplittableRandom(row).nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
