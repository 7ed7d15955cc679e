package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.workload.W1Sum;
import dev.mochiquery.benchmarks.workload.W2Join;
import dev.mochiquery.benchmarks.workload.W3GroupByLong;
import dev.mochiquery.benchmarks.workload.W3GroupByPair;
import dev.mochiquery.benchmarks.workload.W3GroupByString;
import dev.mochiquery.benchmarks.workload.W4TopTen;
import dev.mochiquery.benchmarks.workload.W5Sort;
import dev.mochiquery.benchmarks.workload.W6Distinct;
import dev.mochiquery.benchmarks.workload.Workload;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** A workload on one kind of data. */
enum Shape {
    W1_SUM("W1", "filter and sum", W1Sum.class),
    W2_DENSE("W2", "join n x n/10, dense", W2Join.Dense.class),
    W2_SPARSE("W2", "join n x n/10, sparse", W2Join.Sparse.class),
    W2_EQUAL_DENSE("W2", "join equal sides, dense", W2Join.EqualDense.class, 100_000),
    W2_EQUAL_SPARSE("W2", "join equal sides, sparse", W2Join.EqualSparse.class, 100_000),
    W3_STRING("W3", "group by string", W3GroupByString.class),
    W3_LONG("W3", "group by long", W3GroupByLong.class),
    W3_PAIR("W3", "group by pair", W3GroupByPair.class),
    W4_TOP_TEN("W4", "top 10", W4TopTen.class),
    W5_SORT("W5", "sort on two keys", W5Sort.class),
    W6_DISTINCT("W6", "distinct", W6Distinct.class);

    final String workload;
    final String title;
    final Class<? extends Workload> type;
    private final int mostRows;

    Shape(String workload, String description, Class<? extends Workload> type) {
        this(workload, description, type, Integer.MAX_VALUE);
    }

    Shape(String workload, String description, Class<? extends Workload> type, int mostRows) {
        this.workload = workload;
        this.title = workload + " " + description;
        this.type = type;
        this.mostRows = mostRows;
    }

    int rowsAt(Size size) {
        return Math.min(size.rows, mostRows);
    }

    Workload load(int rows) throws ReflectiveOperationException {
        Workload loaded = type.getConstructor().newInstance();
        loaded.load(rows);
        return loaded;
    }

    List<Contestant> contestants() {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.isAnnotationPresent(Benchmark.class))
                .map(Method::getName)
                .sorted()
                .map(Contestant::new)
                .toList();
    }
}
