package dev.mochiquery.io.format;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** A format whose schema fixes the digits of each decimal and each time. They are worked out from the rows. */
public interface FixedPointFormat extends Format {
    /**
     * The sink closes the stream when it finishes.
     *
     * @param digits for each decimal, big integer, local time, local date and time, and instant in {@code rows}, by the
     *     identity of its type. Every value fits them
     */
    RowSink write(OutputStream out, DataType rows, Map<DataType, Digits> digits, Options options) throws IOException;

    @Override
    default RowSink write(Output output, DataType rows, Options options) throws IOException {
        DigitCount count = new DigitCount(rows);
        OutputStream out = output.bytes(options);
        return count.hasNothingToCount()
                ? write(out, rows, Map.of(), options)
                : new WideningSink(this, out, rows, count, options);
    }
}
