package dev.mochiquery.benchmarks.tpch;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;

/** How the data is held, and so which queries read it. */
public enum Layout {
    LISTS,
    /** Lists, with each query naming its tables in the opposite order. */
    REVERSED,
    TABLES,
    /** Tables with indexes on their primary and foreign keys. */
    INDEXED;

    public String title() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean hasParallelQueries() {
        return this == TABLES || this == INDEXED;
    }

    /** Tells {@code builds} the name of each columnar table and the nanoseconds that it took. These keep no list. */
    public Engine load(Tables t, ObjLongConsumer<String> builds) {
        return switch (this) {
            case LISTS -> onLists(new ListQueriesImpl(), t);
            case REVERSED -> onLists(new ReversedQueriesImpl(), t);
            case TABLES ->
                new Database<>(
                        new TableQueriesImpl(),
                        new ParallelTableQueriesImpl(),
                        build(t.regions(), RegionTable::of, builds),
                        build(t.nations(), NationTable::of, builds),
                        build(t.parts(), PartTable::of, builds),
                        build(t.suppliers(), SupplierTable::of, builds),
                        build(t.partSupps(), PartSuppTable::of, builds),
                        build(t.customers(), CustomerTable::of, builds),
                        build(t.orders(), OrderTable::of, builds),
                        build(t.lineItems(), LineItemTable::of, builds));
            case INDEXED ->
                new Database<>(
                        new IndexedQueriesImpl(),
                        new ParallelIndexedQueriesImpl(),
                        build(Twins.of(t.regions(), Twins.IndexedRegion.class), IndexedRegionTable::of, builds),
                        build(Twins.of(t.nations(), Twins.IndexedNation.class), IndexedNationTable::of, builds),
                        build(Twins.of(t.parts(), Twins.IndexedPart.class), IndexedPartTable::of, builds),
                        build(Twins.of(t.suppliers(), Twins.IndexedSupplier.class), IndexedSupplierTable::of, builds),
                        build(Twins.of(t.partSupps(), Twins.IndexedPartSupp.class), IndexedPartSuppTable::of, builds),
                        build(Twins.of(t.customers(), Twins.IndexedCustomer.class), IndexedCustomerTable::of, builds),
                        build(Twins.of(t.orders(), Twins.IndexedOrder.class), IndexedOrderTable::of, builds),
                        build(Twins.of(t.lineItems(), Twins.IndexedLineItem.class), IndexedLineItemTable::of, builds));
        };
    }

    private static Engine onLists(ListQueries queries, Tables t) {
        return new Database<>(
                queries,
                queries,
                t.regions(),
                t.nations(),
                t.parts(),
                t.suppliers(),
                t.partSupps(),
                t.customers(),
                t.orders(),
                t.lineItems());
    }

    private static <R, T extends List<R>> T build(
            List<R> rows, Function<List<R>, T> tableOf, ObjLongConsumer<String> builds) {
        long start = System.nanoTime();
        T table = tableOf.apply(rows);
        long nanos = System.nanoTime() - start;
        builds.accept(table.getClass().getSimpleName(), nanos);
        return table;
    }
}
