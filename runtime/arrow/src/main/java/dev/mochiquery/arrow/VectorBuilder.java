package dev.mochiquery.arrow;

import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;

/** Gathers the values of one vector in Arrow's layout, and then hands them to it. */
abstract class VectorBuilder {
    final String path;
    final HeapBuffer data = new HeapBuffer();

    private final FieldVector vector;
    private final boolean isRequired;
    private final HeapBuffer validity = new HeapBuffer();
    private int count;
    private int nones;

    VectorBuilder(FieldVector vector, String path) {
        this.vector = vector;
        this.path = path;
        isRequired = !vector.getField().isNullable();
    }

    abstract void addPresent(Values from, int index);

    /** What stands in the buffers for none. */
    abstract void addFiller();

    /** Those that follow the validity. */
    List<HeapBuffer> buffers() {
        return List.of(data);
    }

    List<VectorBuilder> children() {
        return List.of();
    }

    final int count() {
        return count;
    }

    final void add(Values from, int index) {
        if (from.has(index)) {
            addPresent(from, index);
            counted(true);
        } else if (isRequired) {
            throw BadRow.missingValue(path);
        } else {
            addAbsent();
        }
    }

    /** None, or for a required field of a record that is none, a zero. */
    final void addAbsent() {
        addFiller();
        counted(isRequired);
    }

    /** Until the first none, the validity is left empty, which means that all are present. */
    private void counted(boolean isPresent) {
        if (!isPresent && nones++ == 0) {
            for (int i = 0; i < count; i++) {
                validity.addBit(i, true);
            }
        }
        if (nones > 0) {
            validity.addBit(count, isPresent);
        }
        count++;
    }

    /** Replaces what the vector holds, and starts again. */
    void flush() {
        List<ArrowBuf> moved = new ArrayList<>();
        try {
            moved.add(validity.moveTo(vector.getAllocator()));
            buffers().forEach(buffer -> moved.add(buffer.moveTo(vector.getAllocator())));
            vector.loadFieldBuffers(new ArrowFieldNode(count, nones), moved);
        } finally {
            moved.forEach(ArrowBuf::close);
        }
        children().forEach(VectorBuilder::flush);
        count = 0;
        nones = 0;
    }
}
