package dev.mochiquery.io.json;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.Tag;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.util.BufferRecycler;
import tools.jackson.dataformat.yaml.YAMLParser;

/** Jackson's YAML parser, with aliases resolved and with scalars typed as YAML 1.2's core schema says. */
final class YamlTokens extends YAMLParser {
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(YamlText.LARGEST_READ)
            .build();

    private static final Pattern NUMBER = Pattern.compile(
            "([-+]?+[0-9]++|0o[0-7]++|0x[0-9a-fA-F]++)|[-+]?+(?:[0-9]++\\.?+[0-9]*+|\\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+");
    private static final Set<String> INFERRED_TAGS =
            Set.of(Tag.NULL.getValue(), Tag.BOOL.getValue(), Tag.INT.getValue(), Tag.FLOAT.getValue());

    private final Matcher number = NUMBER.matcher("");
    private final YamlText text;
    private final YamlMerges events = new YamlMerges(new YamlAliases(this::nextWritten)::next);
    private Optional<Mark> mark = Optional.empty();
    private boolean isNotFinite;

    @SuppressWarnings("deprecation") // Jackson 3.1 lacks the constructor that replaces this one.
    YamlTokens(
            ObjectReadContext context,
            IOContext io,
            BufferRecycler buffers,
            int features,
            int yamlFeatures,
            YamlText text) {
        super(context, io, buffers, features, yamlFeatures, SETTINGS, text);
        this.text = text;
    }

    private Event nextWritten() {
        Event event = _yamlParser.next();
        text.eventEnded();
        mark = event.getStartMark();
        return event;
    }

    @Override
    protected Event nextEvent() {
        return events.next();
    }

    /** For what an alias stands for, this is where the alias is. */
    @Override
    public TokenStreamLocation currentTokenLocation() {
        return _locationFor(mark);
    }

    @Override
    protected JsonToken _decodeScalar(ScalarEvent scalar) {
        String value = scalar.getValue();
        _streamReadConstraints.validateStringLength(value.length());
        _textValue = value;
        _cleanedTextValue = value;
        isNotFinite = false;
        if (scalar.getTag().isEmpty()) {
            return scalar.isPlain() ? inferred(value) : JsonToken.VALUE_STRING;
        }
        String tag = scalar.getTag().get();
        if (tag.equals(Tag.BINARY.getValue())) {
            return super._decodeScalar(scalar);
        }
        return INFERRED_TAGS.contains(tag) ? inferred(value) : JsonToken.VALUE_STRING;
    }

    private JsonToken inferred(String value) {
        return switch (value) {
            case "", "~", "null", "Null", "NULL" -> JsonToken.VALUE_NULL;
            case "true", "True", "TRUE" -> JsonToken.VALUE_TRUE;
            case "false", "False", "FALSE" -> JsonToken.VALUE_FALSE;
            case ".nan", ".NaN", ".NAN" -> notFinite(Double.NaN);
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> notFinite(Double.POSITIVE_INFINITY);
            case "-.inf", "-.Inf", "-.INF" -> notFinite(Double.NEGATIVE_INFINITY);
            default -> value.charAt(0) <= '9' ? numberOrText(value) : JsonToken.VALUE_STRING;
        };
    }

    private JsonToken numberOrText(String value) {
        int points = pointsAmongDigits(value);
        boolean isUsual = points == 0 || (points == 1 && value.length() > 1);
        if (!isUsual && !number.reset(value).matches()) {
            return JsonToken.VALUE_STRING;
        }
        _streamReadConstraints.validateFPLength(value.length());
        boolean isWhole = isUsual ? points == 0 : number.start(1) >= 0;
        return isWhole ? whole(value) : JsonToken.VALUE_NUMBER_FLOAT;
    }

    /** Decimal digits are left for Jackson to parse on demand, since its decoder takes 010 for octal. */
    private JsonToken whole(String value) {
        _numberNegative = value.charAt(0) == '-';
        return value.startsWith("0o") || value.startsWith("0x")
                ? _decodeNumberScalar(value, value.length())
                : JsonToken.VALUE_NUMBER_INT;
    }

    /** Negative if there is anything else. It spares most numbers the pattern, which is slow. */
    private static int pointsAmongDigits(String value) {
        int points = 0;
        for (int i = 0; i < value.length(); i++) {
            char next = value.charAt(i);
            if (next == '.') {
                points++;
            } else if (next < '0' || next > '9') {
                return -1;
            }
        }
        return points;
    }

    private JsonToken notFinite(double value) {
        isNotFinite = true;
        _numberDouble = value;
        _numTypesValid = NR_DOUBLE;
        return JsonToken.VALUE_NUMBER_FLOAT;
    }

    @Override
    public boolean isNaN() {
        return isNotFinite;
    }
}
