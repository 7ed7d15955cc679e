package dev.mochiquery.runtime;

/** The ranking functions of a {@link Window}. Each gives its value for every row. */
public final class Ranks {
    /** Is told where a row stands in its partition. */
    @FunctionalInterface
    private interface Ranked {
        /**
         * Takes one row.
         *
         * @param before how many rows sort before it
         * @param through how many sort before it or tie with it, itself included
         * @param runs how many runs of ties those make
         */
        void accept(int row, int before, int through, int runs, int partitionSize);
    }

    /** Is told a row's index in its partition. */
    @FunctionalInterface
    private interface Numbered {
        int valueAt(int index, int partitionSize);
    }

    private Ranks() {}

    public static int[] rowNumber(Window window) {
        return byIndex(window, (index, size) -> index + 1);
    }

    /** Tiles differ in size by at most one row, and the larger ones come first. */
    public static int[] ntile(Window window, long tiles, String site) {
        if (tiles < 1) {
            throw new MochiQueryException(site, "the number of tiles must be at least 1, but it is " + tiles);
        }
        return byIndex(window, (index, size) -> {
            int filled = (int) Math.min(tiles, size);
            int smallSize = size / filled;
            int largeTiles = size % filled;
            return 1
                    + (index < largeTiles * (smallSize + 1)
                            ? index / (smallSize + 1)
                            : (index - largeTiles) / smallSize);
        });
    }

    public static int[] rank(Window window) {
        int[] ranks = new int[window.order().length];
        forEachRanked(window, (row, before, through, runs, size) -> ranks[row] = before + 1);
        return ranks;
    }

    public static int[] denseRank(Window window) {
        int[] ranks = new int[window.order().length];
        forEachRanked(window, (row, before, through, runs, size) -> ranks[row] = runs);
        return ranks;
    }

    public static double[] percentRank(Window window) {
        double[] shares = new double[window.order().length];
        forEachRanked(
                window, (row, before, through, runs, size) -> shares[row] = (double) before / Math.max(1, size - 1));
        return shares;
    }

    public static double[] cumeDist(Window window) {
        double[] shares = new double[window.order().length];
        forEachRanked(window, (row, before, through, runs, size) -> shares[row] = (double) through / size);
        return shares;
    }

    private static int[] byIndex(Window window, Numbered function) {
        int[] rows = window.order();
        int[] starts = window.starts();
        int[] values = new int[rows.length];
        for (int partition = 0; partition < window.partitions(); partition++) {
            int size = starts[partition + 1] - starts[partition];
            for (int index = 0; index < size; index++) {
                values[rows[starts[partition] + index]] = function.valueAt(index, size);
            }
        }
        return values;
    }

    private static void forEachRanked(Window window, Ranked action) {
        int[] rows = window.order();
        int[] starts = window.starts();
        for (int partition = 0; partition < window.partitions(); partition++) {
            int start = starts[partition];
            int end = starts[partition + 1];
            int from = start;
            for (int runs = 1; from < end; runs++) {
                int to = window.endOfTies(from, end);
                for (int position = from; position < to; position++) {
                    action.accept(rows[position], from - start, to - start, runs, end - start);
                }
                from = to;
            }
        }
    }
}
