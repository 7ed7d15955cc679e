package dev.mochiquery.io.json;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.io.Reader;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.IOContext;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;
import tools.jackson.dataformat.yaml.YAMLReadFeature;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;
import tools.jackson.dataformat.yaml.util.StringQuotingChecker;

/** YAML 1.2. Every string is written in double quotes, so that no reader of any version takes it for something else. */
final class YamlSyntax implements Syntax {
    /** A backslash, a u and four digits. */
    private static final int LONGEST_ESCAPE = 6;

    private static final Factory FACTORY = new Factory();

    @Override
    public RowSource read(Input input, ValueReader rows, Options options) throws IOException {
        return new TokenSource(FACTORY.createParser(ObjectReadContext.empty(), input.text(options)), this, rows);
    }

    @Override
    public JsonGenerator generator(Output output, Options options) throws IOException {
        return FACTORY.createGenerator(ObjectWriteContext.empty(), new UnlockedBuffer(output.text(options)));
    }

    @Override
    public String title() {
        return "YAML";
    }

    @Override
    public boolean hasDocuments() {
        return true;
    }

    /** Jackson 3.1 writes Java's words, which are text in YAML. */
    @Override
    public void writeNotFinite(JsonGenerator out, double number) {
        out.writeNumber(Double.isNaN(number) ? ".nan" : number > 0 ? ".inf" : "-.inf");
    }

    /** {@link YamlText} has to measure a value before its escapes are undone. */
    @Override
    public boolean isTooLong(String text) {
        return text.length() > Limits.FIELD_SIZE / LONGEST_ESCAPE
                && text.codePoints().mapToLong(YamlSyntax::writtenLength).sum() > Limits.FIELD_SIZE;
    }

    private static int writtenLength(int character) {
        if ("\"\\\n\r\t".indexOf(character) >= 0) {
            return 2;
        }
        boolean mayBeEscaped = character != ' '
                && (Character.isSpaceChar(character)
                        || Character.isISOControl(character)
                        || !StreamReader.isPrintable(character));
        return mayBeEscaped ? LONGEST_ESCAPE : Character.charCount(character);
    }

    private static final class Factory extends YAMLFactory {
        private static final long serialVersionUID = 1L;

        Factory() {
            super(YAMLFactory.builder()
                    .streamReadConstraints(READ_LIMITS)
                    .streamWriteConstraints(WRITE_LIMITS)
                    .stringQuotingChecker(new KeyQuoting())
                    .disable(YAMLReadFeature.EMPTY_DOCUMENT_AS_EMPTY_OBJECT)
                    .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER)
                    .disable(YAMLWriteFeature.SPLIT_LINES)
                    .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER));
        }

        @Override
        protected YAMLParser _createParser(ObjectReadContext context, IOContext io, Reader text) {
            return new YamlTokens(
                    context, io, _getBufferRecycler(), _streamReadFeatures, _formatReadFeatures, new YamlText(text));
        }
    }

    /** Leaves only words without quotes. Jackson's own check lets the merge key through. */
    private static final class KeyQuoting extends StringQuotingChecker.Default {
        private static final long serialVersionUID = 1L;

        @Override
        public boolean needToQuoteName(String name) {
            for (int i = 0; i < name.length(); i++) {
                if (!Character.isLetterOrDigit(name.charAt(i)) && name.charAt(i) != '_') {
                    return true;
                }
            }
            return super.needToQuoteName(name);
        }
    }
}
