package dev.mochiquery.io.json;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Format;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Output;
import dev.mochiquery.io.format.RowSink;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.util.Set;

/** A format whose files Jackson turns into tokens. */
public abstract class TokenFormat implements Format {
    private final Set<String> names;

    TokenFormat(String... names) {
        this.names = Set.of(names);
    }

    /** Asking for it loads its library. */
    abstract Syntax syntax();

    @Override
    public Set<String> names() {
        return names;
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        return rows.parts().stream().anyMatch(Column::isNamedByOption)
                ? NamedKeySource.open(syntax(), input, rows, options)
                : syntax().read(input, new ValueReader(rows, syntax()), options);
    }

    @Override
    public RowSink write(Output output, DataType rows, Options options) throws IOException {
        return new TokenSink(syntax().generator(output, options), syntax(), rows, options);
    }

    /** A JSON array of objects. One object, or several in a row, can be read too. */
    public static final class Json extends TokenFormat {
        public Json() {
            super("json");
        }

        @Override
        Syntax syntax() {
            return JsonSyntax.ARRAY;
        }
    }

    /** One JSON object on each line. An array of objects can be read too. */
    public static final class JsonLines extends TokenFormat {
        public JsonLines() {
            super("jsonl", "ndjson");
        }

        @Override
        Syntax syntax() {
            return JsonSyntax.LINES;
        }
    }

    /** A YAML list of maps. Any number of documents can be read, each a list of rows or one row. */
    public static final class Yaml extends TokenFormat {
        public Yaml() {
            super("yaml", "yml");
        }

        @Override
        Syntax syntax() {
            return new YamlSyntax();
        }
    }

    /** A CBOR array of maps. A sequence of maps can be read too. */
    public static final class Cbor extends TokenFormat {
        public Cbor() {
            super("cbor");
        }

        @Override
        Syntax syntax() {
            return new CborSyntax();
        }
    }
}
