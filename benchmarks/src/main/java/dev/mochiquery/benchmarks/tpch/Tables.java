package dev.mochiquery.benchmarks.tpch;

import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.LineItemGenerator;
import io.trino.tpch.NationGenerator;
import io.trino.tpch.OrderGenerator;
import io.trino.tpch.PartGenerator;
import io.trino.tpch.PartSupplierGenerator;
import io.trino.tpch.RegionGenerator;
import io.trino.tpch.SupplierGenerator;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The eight tables. */
public record Tables(
        List<Region> regions,
        List<Nation> nations,
        List<Part> parts,
        List<Supplier> suppliers,
        List<PartSupp> partSupps,
        List<Customer> customers,
        List<Order> orders,
        List<LineItem> lineItems) {

    /**
     * The rows that dbgen gives at this scale.
     *
     * <p>No date is shared: each row has its own {@code LocalDate} instances. Rows share the strings that come from a
     * fixed list: flags, statuses, priorities, ship modes and instructions, segments, part types, containers and
     * clerks. Each row has its own name, address, phone, comment, brand and manufacturer.
     */
    public static Tables generate(double scale) {
        return new Tables(
                rows(new RegionGenerator(), r -> new Region(r.getRegionKey(), r.getName(), r.getComment())),
                rows(
                        new NationGenerator(),
                        n -> new Nation(n.getNationKey(), n.getName(), n.getRegionKey(), n.getComment())),
                rows(new PartGenerator(scale, 1, 1), Tables::part),
                rows(new SupplierGenerator(scale, 1, 1), Tables::supplier),
                rows(new PartSupplierGenerator(scale, 1, 1), Tables::partSupp),
                rows(new CustomerGenerator(scale, 1, 1), Tables::customer),
                rows(new OrderGenerator(scale, 1, 1), Tables::order),
                rows(new LineItemGenerator(scale, 1, 1), Tables::lineItem));
    }

    private static <G, R> List<R> rows(Iterable<G> generator, Function<G, R> convert) {
        List<R> rows = new ArrayList<>();
        generator.forEach(row -> rows.add(convert.apply(row)));
        return rows;
    }

    private static Part part(io.trino.tpch.Part p) {
        return new Part(
                p.getPartKey(),
                p.getName(),
                p.getManufacturer(),
                p.getBrand(),
                p.getType(),
                p.getSize(),
                p.getContainer(),
                p.getRetailPrice(),
                p.getComment());
    }

    private static Supplier supplier(io.trino.tpch.Supplier s) {
        return new Supplier(
                s.getSupplierKey(),
                s.getName(),
                s.getAddress(),
                s.getNationKey(),
                s.getPhone(),
                s.getAccountBalance(),
                s.getComment());
    }

    private static PartSupp partSupp(io.trino.tpch.PartSupplier ps) {
        return new PartSupp(
                ps.getPartKey(), ps.getSupplierKey(), ps.getAvailableQuantity(), ps.getSupplyCost(), ps.getComment());
    }

    private static Customer customer(io.trino.tpch.Customer c) {
        return new Customer(
                c.getCustomerKey(),
                c.getName(),
                c.getAddress(),
                c.getNationKey(),
                c.getPhone(),
                c.getAccountBalance(),
                c.getMarketSegment(),
                c.getComment());
    }

    private static Order order(io.trino.tpch.Order o) {
        return new Order(
                o.getOrderKey(),
                o.getCustomerKey(),
                String.valueOf(o.getOrderStatus()).intern(),
                o.getTotalPrice(),
                LocalDate.ofEpochDay(o.getOrderDate()),
                o.getOrderPriority(),
                o.getClerk().intern(),
                o.getShipPriority(),
                o.getComment());
    }

    private static LineItem lineItem(io.trino.tpch.LineItem l) {
        return new LineItem(
                l.getOrderKey(),
                l.getPartKey(),
                l.getSupplierKey(),
                l.getLineNumber(),
                (double) l.getQuantity(),
                l.getExtendedPrice(),
                l.getDiscount(),
                l.getTax(),
                l.getReturnFlag(),
                l.getStatus(),
                LocalDate.ofEpochDay(l.getShipDate()),
                LocalDate.ofEpochDay(l.getCommitDate()),
                LocalDate.ofEpochDay(l.getReceiptDate()),
                l.getShipInstructions(),
                l.getShipMode(),
                l.getComment());
    }
}
