package dev.mochiquery.arrow;

import static dev.mochiquery.io.format.BadFile.damaged;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.Resources;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.arrow.flatbuf.DictionaryBatch;
import org.apache.arrow.flatbuf.Endianness;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.RecordBatch;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;

/** Holds the used columns of one batch at a time, and their dictionaries. */
final class ArrowSource implements RowSource {
    private record Dictionary(Field values, NavigableMap<Long, FieldVector> parts) {
        void clear() {
            parts.values().forEach(FieldVector::close);
            parts.clear();
        }
    }

    private final Resources resources;
    private final Memory memory;
    private final Messages messages;
    private final Column rows;
    private final List<Field> stored;
    private final List<Field> used;
    private final List<FieldVector> vectors = new ArrayList<>();
    private final Map<Long, Dictionary> dictionaries = new HashMap<>();
    private VectorReaders.Fields reader = new VectorReaders.Fields();
    private int inBatch;
    private int batchSize;
    private long count;

    static ArrowSource open(Input input, Column rows, Options options) throws IOException {
        Resources resources = new Resources();
        try {
            return new ArrowSource(resources, Messages.open(input, options, resources), rows);
        } catch (IOException | RuntimeException failure) {
            try (resources) {
                if (failure instanceof RuntimeException unchecked) {
                    throw explained(unchecked);
                }
                throw failure;
            }
        }
    }

    private ArrowSource(Resources resources, Messages messages, Column rows) throws IOException {
        this.resources = resources;
        this.messages = messages;
        this.rows = rows;
        List<Field> all = fieldsOf(messages.schema());
        stored = all.stream().map(ArrowTypes::stored).toList();
        used = Projection.of(all, rows);
        memory = new Memory();
        resources.add(memory::close);
        for (Field field : used) {
            vectors.add(resources.add(ArrowTypes.stored(field).createVector(memory.allocator())));
            findDictionaries(field);
        }
    }

    private static List<Field> fieldsOf(org.apache.arrow.flatbuf.Schema schema) {
        if ((schema.endianness() == Endianness.Big) != ByteOrder.BIG_ENDIAN.equals(ByteOrder.nativeOrder())) {
            throw new BadFile("its numbers have the byte order of another kind of computer");
        }
        try {
            return Schema.convertSchema(schema).getFields();
        } catch (IllegalArgumentException | UnsupportedOperationException refused) {
            throw new BadFile("Arrow for Java cannot read its schema: " + refused.getMessage(), refused);
        } catch (StackOverflowError | OutOfMemoryError unchecked) {
            // Arrow follows the schema's offsets, and allocates by its counts, without checking either.
            throw damaged("its schema has no end");
        }
    }

    private void findDictionaries(Field field) {
        if (field.getDictionary() != null) {
            Dictionary dictionary = new Dictionary(ArrowTypes.stored(ArrowTypes.decoded(field)), new TreeMap<>());
            resources.add(dictionary::clear);
            dictionaries.putIfAbsent(field.getDictionary().getId(), dictionary);
        }
        field.getChildren().forEach(this::findDictionaries);
    }

    @Override
    public boolean next(Values row) throws IOException {
        count++;
        try {
            while (inBatch == batchSize) {
                if (!loadNextMessage()) {
                    return false;
                }
            }
            reader.read(inBatch++, row);
            return true;
        } catch (RuntimeException failure) {
            throw explained(failure);
        }
    }

    /** Arrow meets damage as a failed check of bounds or of an argument. */
    private static RuntimeException explained(RuntimeException failure) {
        return failure instanceof BadRow || failure instanceof BadFile || failure instanceof UncheckedIOException
                ? failure
                : new BadFile("the file is damaged, or is not in Arrow's IPC format", failure);
    }

    private boolean loadNextMessage() throws IOException {
        Message message = messages.next();
        if (message == null) {
            return false;
        } else if (message.headerType() == MessageHeader.DictionaryBatch) {
            loadDictionary(message, (DictionaryBatch) message.header(new DictionaryBatch()));
        } else if (message.headerType() == MessageHeader.RecordBatch) {
            RecordBatch batch = (RecordBatch) message.header(new RecordBatch());
            batchSize = new BatchLoader(messages, memory, message, batch).load(stored, vectors);
            inBatch = 0;
            reader = new VectorReaders(
                            id -> Objects.requireNonNull(dictionaries.get(id)).parts())
                    .fields(used, vectors, rows);
        } else {
            throw damaged("a message is neither rows nor a dictionary");
        }
        return true;
    }

    private void loadDictionary(Message message, DictionaryBatch batch) throws IOException {
        Dictionary dictionary = dictionaries.get(batch.id());
        if (dictionary == null) {
            return;
        }
        if (!batch.isDelta()) {
            dictionary.clear();
        }
        Map.Entry<Long, FieldVector> last = dictionary.parts().lastEntry();
        long start = last == null ? 0 : last.getKey() + last.getValue().getValueCount();
        // A part without values has the same start as the next, which takes over its vector.
        FieldVector part = dictionary
                .parts()
                .computeIfAbsent(start, unused -> dictionary.values().createVector(memory.allocator()));
        new BatchLoader(messages, memory, message, batch.data()).load(List.of(dictionary.values()), List.of(part));
    }

    @Override
    public String position() {
        return "row " + count;
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }
}
