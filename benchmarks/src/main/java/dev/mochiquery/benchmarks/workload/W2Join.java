package dev.mochiquery.benchmarks.workload;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.MochiTable;
import dev.mochiquery.benchmarks.data.Customer;
import dev.mochiquery.benchmarks.data.CustomerTable;
import dev.mochiquery.benchmarks.data.Inputs;
import dev.mochiquery.benchmarks.data.JoinInput;
import dev.mochiquery.benchmarks.data.Order;
import dev.mochiquery.benchmarks.data.OrderTable;
import dev.mochiquery.benchmarks.tuned.ChunkedList;
import dev.mochiquery.benchmarks.tuned.JoinIndex;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.calcite.linq4j.Linq4j;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.ListAdapter;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * An inner join on a long. Contestants named {@code *Unique} assume that customer ids are unique, which a person may
 * know and a compiler does not.
 */
public abstract class W2Join extends Workload {
    @MochiTable
    public record Line(long orderId, String customer, long amount) {}

    public interface Query {
        String TEXT = """
                from o in orders
                join c in customers on o.customerId == c.id
                select { orderId: o.id, customer: c.name, amount: o.amount }
                """;

        @MochiQuery(TEXT)
        List<Line> run(List<Order> orders, List<Customer> customers);

        @MochiQuery(TEXT + " @parallel")
        List<Line> runInParallel(List<Order> orders, List<Customer> customers);
    }

    public interface TableQuery {
        @MochiQuery(Query.TEXT)
        List<Line> run(OrderTable orders, CustomerTable customers);

        @MochiQuery(Query.TEXT + " @parallel")
        List<Line> runInParallel(OrderTable orders, CustomerTable customers);

        @MochiQuery(Query.TEXT)
        LineTable collect(OrderTable orders, CustomerTable customers);

        @MochiQuery(Query.TEXT + " @parallel")
        LineTable collectInParallel(OrderTable orders, CustomerTable customers);
    }

    public static class Dense extends W2Join {
        @Override
        JoinInput input(int rows) {
            return Inputs.denseJoin(rows, Inputs.keysFor(rows));
        }
    }

    public static class Sparse extends W2Join {
        @Override
        JoinInput input(int rows) {
            return Inputs.sparseJoin(rows, Inputs.keysFor(rows));
        }
    }

    public static class EqualDense extends W2Join {
        @Override
        JoinInput input(int rows) {
            return Inputs.denseJoin(rows, rows);
        }
    }

    public static class EqualSparse extends W2Join {
        @Override
        JoinInput input(int rows) {
            return Inputs.sparseJoin(rows, rows);
        }
    }

    private static final Query QUERY = new W2Join_QueryImpl();
    private static final TableQuery TABLE_QUERY = new W2Join_TableQueryImpl();

    private List<Order> orders = List.of();
    private List<Customer> customers = List.of();

    @SuppressWarnings("NullAway.Init") // loadTables sets it.
    private OrderTable orderTable;

    @SuppressWarnings("NullAway.Init") // loadTables sets it.
    private CustomerTable customerTable;

    abstract JoinInput input(int rows);

    @Override
    public void load(int rows) {
        JoinInput input = input(rows);
        orders = input.orders();
        customers = input.customers();
    }

    @Override
    public void loadTables() {
        orderTable = OrderTable.of(orders);
        customerTable = CustomerTable.of(customers);
    }

    @Benchmark
    public List<Line> mochi() {
        return QUERY.run(orders, customers);
    }

    @Benchmark
    public List<Line> mochiParallel() {
        return QUERY.runInParallel(orders, customers);
    }

    @Benchmark
    public List<Line> mochiTable() {
        return TABLE_QUERY.run(orderTable, customerTable);
    }

    @Benchmark
    public List<Line> mochiTableParallel() {
        return TABLE_QUERY.runInParallel(orderTable, customerTable);
    }

    @Benchmark
    public List<Line> mochiTableToTable() {
        return TABLE_QUERY.collect(orderTable, customerTable);
    }

    @Benchmark
    public List<Line> mochiTableToTableParallel() {
        return TABLE_QUERY.collectInParallel(orderTable, customerTable);
    }

    /** The concurrent collector would lose the order of each key's customers. */
    @Benchmark
    public List<Line> streamsParallel() {
        Map<Long, List<Customer>> byId = customers.parallelStream().collect(groupingBy(Customer::id));
        return orders.parallelStream()
                .flatMap(o ->
                        byId.getOrDefault(o.customerId(), List.of()).stream().map(c -> line(o, c)))
                .toList();
    }

    @Benchmark
    public List<Line> streams() {
        Map<Long, List<Customer>> byId = customers.stream().collect(groupingBy(Customer::id));
        return orders.stream()
                .flatMap(o ->
                        byId.getOrDefault(o.customerId(), List.of()).stream().map(c -> line(o, c)))
                .toList();
    }

    @Benchmark
    public List<Line> streamsUnique() {
        Map<Long, Customer> byId = customers.stream().collect(toMap(Customer::id, c -> c));
        return orders.stream()
                .filter(o -> byId.containsKey(o.customerId()))
                .map(o -> line(o, Objects.requireNonNull(byId.get(o.customerId()))))
                .toList();
    }

    @Benchmark
    public List<Line> hand() {
        Map<Long, List<Customer>> byId = new HashMap<>();
        for (Customer c : customers) {
            byId.computeIfAbsent(c.id(), id -> new ArrayList<>()).add(c);
        }
        List<Line> lines = new ArrayList<>();
        for (Order o : orders) {
            for (Customer c : byId.getOrDefault(o.customerId(), List.of())) {
                lines.add(line(o, c));
            }
        }
        return lines;
    }

    @Benchmark
    public List<Line> handUnique() {
        Map<Long, Customer> byId = new HashMap<>();
        for (Customer c : customers) {
            byId.put(c.id(), c);
        }
        List<Line> lines = new ArrayList<>();
        for (Order o : orders) {
            Customer c = byId.get(o.customerId());
            if (c != null) {
                lines.add(line(o, c));
            }
        }
        return lines;
    }

    @Benchmark
    public List<Line> fastutilUnique() {
        Long2ObjectOpenHashMap<Customer> byId = new Long2ObjectOpenHashMap<>(customers.size());
        for (Customer c : customers) {
            byId.put(c.id(), c);
        }
        List<Line> lines = new ArrayList<>(orders.size());
        for (Order o : orders) {
            Customer c = byId.get(o.customerId());
            if (c != null) {
                lines.add(line(o, c));
            }
        }
        return lines;
    }

    @Benchmark
    public List<Line> eclipseUnique() {
        LongObjectHashMap<Customer> byId = new LongObjectHashMap<>(customers.size());
        ListAdapter.adapt(customers).each(c -> byId.put(c.id(), c));
        return ListAdapter.adapt(orders)
                .collectIf(
                        o -> byId.containsKey(o.customerId()),
                        o -> line(o, byId.get(o.customerId())),
                        new FastList<>(orders.size()));
    }

    @Benchmark
    public List<Line> linq4j() {
        return Linq4j.asEnumerable(orders)
                .hashJoin(Linq4j.asEnumerable(customers), Order::customerId, Customer::id, W2Join::line)
                .toList();
    }

    @Benchmark
    public List<Line> tunedFused() {
        long[] keys = new long[customers.size()];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = customers.get(i).id();
        }
        JoinIndex index = new JoinIndex(keys);
        List<Line> lines = new ArrayList<>(orders.size());
        for (int i = 0, n = orders.size(); i < n; i++) {
            Order o = orders.get(i);
            for (int row = index.first(o.customerId()); row >= 0; row = index.next(row)) {
                lines.add(line(o, customers.get(row)));
            }
        }
        return lines;
    }

    /** Copies the one needed column next to the index, probes a batch at a time, and returns a list of chunks. */
    @Benchmark
    public List<Line> tunedChunked() {
        long[] keys = new long[customers.size()];
        String[] names = new String[keys.length];
        for (int i = 0; i < keys.length; i++) {
            Customer c = customers.get(i);
            keys[i] = c.id();
            names[i] = c.name();
        }
        JoinIndex index = new JoinIndex(keys);
        int n = orders.size();
        int[] matches = new int[Math.min(BATCH, n)];
        List<Line> lines = new ChunkedList<>();
        for (int start = 0; start < n; start += BATCH) {
            int count = Math.min(BATCH, n - start);
            probe(index, start, count, matches);
            for (int i = 0; i < count; i++) {
                Order o = orders.get(start + i);
                for (int row = matches[i]; row >= 0; row = index.next(row)) {
                    lines.add(new Line(o.id(), names[row], o.amount()));
                }
            }
        }
        return lines;
    }

    private void probe(JoinIndex index, int start, int count, int[] matches) {
        for (int i = 0; i < count; i++) {
            matches[i] = index.first(orders.get(start + i).customerId());
        }
    }

    private static Line line(Order o, Customer c) {
        return new Line(o.id(), c.name(), o.amount());
    }
}
