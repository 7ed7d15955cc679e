package dev.mochiquery.io.json;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Set;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.dataformat.cbor.CBORFactory;
import tools.jackson.dataformat.cbor.CBORParser;
import tools.jackson.dataformat.cbor.CBORReadFeature;

/** CBOR, whose numbers have types of their own. */
final class CborSyntax implements Syntax {
    private static final int EPOCH_SECONDS_TAG = 1;
    private static final int EPOCH_DAYS_TAG = 100;
    private static final int NANO_DIGITS = 9;

    private static final Set<Kind> NUMBERS = Set.of(Kind.INT, Kind.LONG, Kind.DOUBLE, Kind.DECIMAL);

    private static final CBORFactory FACTORY = CBORFactory.builder()
            .streamReadConstraints(READ_LIMITS)
            .streamWriteConstraints(WRITE_LIMITS)
            .disable(CBORReadFeature.READ_UNDEFINED_AS_EMBEDDED_OBJECT)
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .build();

    @Override
    public RowSource read(Input input, ValueReader rows, Options options) throws IOException {
        // A copy, for the same reason as JsonSyntax has.
        return new TokenSource(
                FACTORY.copy().createParser(ObjectReadContext.empty(), input.bytes(options)), this, rows);
    }

    @Override
    public JsonGenerator generator(Output output, Options options) throws IOException {
        return FACTORY.createGenerator(ObjectWriteContext.empty(), output.bytes(options));
    }

    @Override
    public String title() {
        return "CBOR";
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public void putNumber(JsonParser parser, Column column, Values into, int index) {
        CBORParser.TagList tags = ((CBORParser) parser).getCurrentTags();
        if ((tags.contains(EPOCH_SECONDS_TAG) || tags.contains(EPOCH_DAYS_TAG))
                && !NUMBERS.contains(column.type().kind())) {
            column.putObject(into, index, time(parser, tags.contains(EPOCH_DAYS_TAG), column));
            return;
        }
        switch (parser.getNumberType()) {
            case INT, LONG -> column.putLong(into, index, parser.getLongValue());
            case FLOAT -> column.putFloat(into, index, parser.getFloatValue());
            case DOUBLE -> column.putDouble(into, index, parser.getDoubleValue());
            case BIG_INTEGER, BIG_DECIMAL -> column.putDecimal(into, index, parser.getDecimalValue());
        }
    }

    private static Object time(JsonParser parser, boolean isInDays, Column column) {
        try {
            BigDecimal count = new BigDecimal(parser.getString());
            if (isInDays) {
                return LocalDate.ofEpochDay(count.longValueExact());
            }
            BigDecimal nanos = count.remainder(BigDecimal.ONE).movePointRight(NANO_DIGITS);
            return Instant.ofEpochSecond(count.toBigInteger().longValueExact(), nanos.longValueExact());
        } catch (NumberFormatException | ArithmeticException | DateTimeException noTime) {
            throw column.wrong(parser.getString());
        }
    }
}
