/** What generated queries call to load and save files, and the formats that need no large library. */
module dev.mochiquery.io {
    requires transitive dev.mochiquery.runtime;
    requires ch.randelshofer.fastdoubleparser;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;
    requires tools.jackson.dataformat.cbor;
    requires tools.jackson.dataformat.yaml;
    requires static org.jspecify;
    requires de.siegmar.fastcsv;

    exports dev.mochiquery.io;
    exports dev.mochiquery.io.format;
    exports dev.mochiquery.io.text;

    uses dev.mochiquery.io.format.Format;

    provides dev.mochiquery.io.format.Format with
            dev.mochiquery.io.csv.SeparatedFormat.Csv,
            dev.mochiquery.io.csv.SeparatedFormat.Tsv,
            dev.mochiquery.io.json.TokenFormat.Json,
            dev.mochiquery.io.json.TokenFormat.JsonLines,
            dev.mochiquery.io.json.TokenFormat.Yaml,
            dev.mochiquery.io.json.TokenFormat.Cbor,
            dev.mochiquery.io.protobuf.ProtobufFormat;
}
