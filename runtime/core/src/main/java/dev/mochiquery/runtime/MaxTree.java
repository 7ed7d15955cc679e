package dev.mochiquery.runtime;

/** Finds the next of some ints that reaches a minimum, in logarithmic time. */
final class MaxTree {
    private final int leaves;
    /** Node {@code n} is the greater of nodes {@code 2n} and {@code 2n + 1}. The values are the second half. */
    private final int[] nodes;

    /** The values are not negative. */
    MaxTree(int[] values) {
        leaves = Integer.highestOneBit(Math.max(1, 2 * values.length - 1));
        nodes = new int[Math.multiplyExact(2, leaves)];
        System.arraycopy(values, 0, nodes, leaves, values.length);
        for (int node = leaves - 1; node > 0; node--) {
            nodes[node] = Math.max(nodes[2 * node], nodes[2 * node + 1]);
        }
    }

    int get(int index) {
        return nodes[leaves + index];
    }

    /** The first index from this one on whose value is at least {@code min}, or one past all the values. */
    int next(int from, int min) {
        if (from >= leaves) {
            return leaves;
        }
        int node = leaves + from;
        while (nodes[node] < min) {
            // The largest subtree that starts just after this one.
            node++;
            node >>>= Integer.numberOfTrailingZeros(node);
            if (node == 1) {
                return leaves;
            }
        }
        while (node < leaves) {
            node = nodes[2 * node] >= min ? 2 * node : 2 * node + 1;
        }
        return node - leaves;
    }
}
