package dev.mochiquery.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.jspecify.annotations.Nullable;

/** The pages of one column in one row group. Only one is in memory at a time, beside the dictionary. */
final class Pages implements PageReader {
    private final String name;
    private final Codec codec;
    private final InputStream in;
    private final long maxSize;
    private final @Nullable DictionaryPage dictionary;
    private long valueCount;

    /** A header that has been read, while its page is still to come. */
    private @Nullable PageHeader pending;

    Pages(ParquetFile file, ColumnChunkMetaData chunk) throws IOException {
        name = "a page of the column '" + chunk.getPath().toDotString() + "'";
        valueCount = chunk.getValueCount();
        codec = Codec.of(chunk.getCodec());
        in = file.from(chunk.getStartingPos());
        maxSize = file.size() - chunk.getStartingPos();
        dictionary = dictionary();
    }

    private @Nullable DictionaryPage dictionary() {
        if (peek().getType() != PageType.DICTIONARY_PAGE) {
            return null;
        }
        PageHeader header = peek();
        DictionaryPageHeader page = header.getDictionary_page_header();
        if (page.getNum_values() > header.getUncompressed_page_size()) {
            throw Damage.found(name + " has more entries than bytes");
        }
        return new DictionaryPage(unpack(header, body(), 0), page.getNum_values(), encoding(page.getEncoding()));
    }

    /** Leaves the pages outside these rows unread, and gives the row at which the rest start. A row is one entry. */
    long narrowTo(RowRange rows) throws IOException {
        long skipped = 0;
        while (skipped + entriesIn(peek()) <= rows.start()) {
            skipped += entriesIn(peek());
            in.skipNBytes(take());
        }
        valueCount = rows.end() - skipped;
        return skipped;
    }

    @Override
    public long getTotalValueCount() {
        return valueCount;
    }

    @Override
    public @Nullable DictionaryPage readDictionaryPage() {
        return dictionary;
    }

    @Override
    public DataPage readPage() {
        while (entriesIn(peek()) == 0) {
            body();
        }
        PageHeader header = peek();
        return header.getType() == PageType.DATA_PAGE ? firstVersion(header, body()) : secondVersion(header, body());
    }

    private int entriesIn(PageHeader header) {
        int entries = switch (header.getType()) {
            case DATA_PAGE -> header.getData_page_header().getNum_values();
            case DATA_PAGE_V2 -> header.getData_page_header_v2().getNum_values();
            case INDEX_PAGE -> 0;
            case DICTIONARY_PAGE -> throw Damage.found(name + " is a second dictionary");
        };
        if (entries < 0) {
            throw Damage.found(name + " has fewer than no entries");
        }
        return entries;
    }

    private DataPage firstVersion(PageHeader header, byte[] body) {
        DataPageHeader page = header.getData_page_header();
        return new DataPageV1(
                unpack(header, body, 0),
                page.getNum_values(),
                header.getUncompressed_page_size(),
                null,
                encoding(page.getRepetition_level_encoding()),
                encoding(page.getDefinition_level_encoding()),
                encoding(page.getEncoding()));
    }

    /** Its levels come first, and are never compressed. */
    private DataPage secondVersion(PageHeader header, byte[] body) {
        DataPageHeaderV2 page = header.getData_page_header_v2();
        int repetitions = page.getRepetition_levels_byte_length();
        int levels = repetitions + page.getDefinition_levels_byte_length();
        return DataPageV2.uncompressed(
                page.getNum_rows(),
                page.getNum_nulls(),
                page.getNum_values(),
                BytesInput.from(body, 0, repetitions),
                BytesInput.from(body, repetitions, levels - repetitions),
                encoding(page.getEncoding()),
                page.isIs_compressed()
                        ? unpack(header, body, levels)
                        : BytesInput.from(body, levels, body.length - levels),
                null);
    }

    private PageHeader peek() {
        try {
            if (pending == null) {
                pending = Util.readPageHeader(in);
            }
            return pending;
        } catch (IOException undecodable) {
            throw Damage.behind(undecodable, "the header of " + name);
        }
    }

    /** Has done with the next header, and gives the size of what follows it. */
    private int take() {
        int size = peek().getCompressed_page_size();
        pending = null;
        if (size < 0 || size > maxSize) {
            throw Damage.found(name + " has an impossible size");
        }
        return size;
    }

    private byte[] body() {
        PageHeader header = peek();
        byte[] body = new byte[take()];
        try {
            if (in.readNBytes(body, 0, body.length) < body.length) {
                throw Damage.found(name + " runs past the end of the file");
            }
            if (header.isSetCrc() && header.getCrc() != checksum(body)) {
                throw Damage.found(name + " does not match its checksum");
            }
            return body;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static int checksum(byte[] body) {
        CRC32 checksum = new CRC32();
        checksum.update(body);
        return (int) checksum.getValue();
    }

    private BytesInput unpack(PageHeader header, byte[] body, int start) {
        try {
            return codec.decompress(body, start, header.getUncompressed_page_size() - start);
        } catch (IOException | RuntimeException undecodable) {
            throw Damage.behind(undecodable, name);
        }
    }

    private static Encoding encoding(org.apache.parquet.format.Encoding inFile) {
        return Encoding.valueOf(inFile.name());
    }
}
