package dev.mochiquery.runtime;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A column that keeps its keys in another, and makes its values of them. */
abstract class DerivedColumn extends OrderedColumn {
    final OrderedColumn keys;

    DerivedColumn(OrderedColumn keys, @Nullable BitSet nones) {
        super(keys.size(), nones);
        this.keys = keys;
    }

    @Override
    public long key(int row) {
        return keys.key(row);
    }

    @Override
    final void readKeys(Batch batch, long[] into) {
        keys.readKeys(batch, into);
    }

    @Override
    final void keepAll(RangeSieve range, Batch batch) {
        keys.keepAll(range, batch);
    }

    @Override
    final void keepAll(KeyFilter filter, Batch batch) {
        keys.keepAll(filter, batch);
    }

    @Override
    final int @Nullable [] narrowKeys() {
        return keys.narrowKeys();
    }
}
