package dev.mochiquery.runtime;

/** Keeps the rows in which one column is less than another, or with {@code isNegated} is not, and neither is none. */
record PairSieve(OrderedColumn left, OrderedColumn right, boolean isNegated) implements Sieve {
    @Override
    public void keep(Batch batch) {
        long[] lefts = batch.keys();
        long[] rights = batch.otherKeys();
        left.readKeys(batch, lefts);
        right.readKeys(batch, rights);
        int[] rows = batch.rows;
        int flip = isNegated ? 1 : 0;
        int kept = 0;
        for (int i = 0, count = batch.count; i < count; i++) {
            rows[kept] = rows[i];
            kept += (int) -Masks.less(lefts[i], rights[i]) ^ flip;
        }
        finish(batch, kept);
    }

    @Override
    public void keepAll(Batch batch) {
        int[] lefts = left.narrowKeys();
        int[] rights = right.narrowKeys();
        if (lefts == null || rights == null) {
            keep(batch.filled());
            return;
        }
        int[] rows = batch.rows;
        int flip = isNegated ? 1 : 0;
        int kept = 0;
        for (int row = batch.from, end = batch.to; row < end; row++) {
            rows[kept] = row;
            kept += (int) (((long) lefts[row] - rights[row]) >>> 63) ^ flip;
        }
        finish(batch, kept);
    }

    private void finish(Batch batch, int kept) {
        batch.count = kept;
        left.dropNones(batch);
        right.dropNones(batch);
    }
}
