package dev.mochiquery.benchmarks.tpch;

import dev.mochiquery.MochiTable;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The eight records again, because an index is declared on a record. Each column of a primary or foreign key has one,
 * but for the line number, by which nothing is looked up.
 */
public final class Twins {
    @MochiTable(index = "regionKey")
    public record IndexedRegion(long regionKey, String name, String comment) {}

    @MochiTable(index = {"nationKey", "regionKey"})
    public record IndexedNation(long nationKey, String name, long regionKey, String comment) {}

    @MochiTable(index = "partKey")
    public record IndexedPart(
            long partKey,
            String name,
            String mfgr,
            String brand,
            String type,
            int size,
            String container,
            double retailPrice,
            String comment) {}

    @MochiTable(index = {"suppKey", "nationKey"})
    public record IndexedSupplier(
            long suppKey, String name, String address, long nationKey, String phone, double acctBal, String comment) {}

    @MochiTable(index = {"partKey", "suppKey"})
    public record IndexedPartSupp(long partKey, long suppKey, int availQty, double supplyCost, String comment) {}

    @MochiTable(index = {"custKey", "nationKey"})
    public record IndexedCustomer(
            long custKey,
            String name,
            String address,
            long nationKey,
            String phone,
            double acctBal,
            String mktSegment,
            String comment) {}

    @MochiTable(index = {"orderKey", "custKey"})
    public record IndexedOrder(
            long orderKey,
            long custKey,
            String orderStatus,
            double totalPrice,
            LocalDate orderDate,
            String orderPriority,
            String clerk,
            int shipPriority,
            String comment) {}

    @MochiTable(index = {"orderKey", "partKey", "suppKey"})
    public record IndexedLineItem(
            long orderKey,
            long partKey,
            long suppKey,
            int lineNumber,
            double quantity,
            double extendedPrice,
            double discount,
            double tax,
            String returnFlag,
            String lineStatus,
            LocalDate shipDate,
            LocalDate commitDate,
            LocalDate receiptDate,
            String shipInstruct,
            String shipMode,
            String comment) {}

    private Twins() {}

    /** Copies each row into a record that has the same components. */
    static <T extends Record> List<T> of(List<? extends Record> rows, Class<T> twin) {
        Columns columns = new Columns(rows.get(0).getClass());
        List<T> copies = new ArrayList<>(rows.size());
        try {
            Constructor<T> constructor = twin.getConstructor(Arrays.stream(twin.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            for (Record row : rows) {
                copies.add(constructor.newInstance(columns.cellsOf(row).toArray()));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return copies;
    }
}
