package dev.mochiquery.benchmarks.files;

import static ch.randelshofer.fastdoubleparser.JavaDoubleParser.parseDouble;
import static java.lang.Integer.parseInt;
import static java.lang.Long.parseLong;

import dev.mochiquery.benchmarks.files.FileRace.Entrant;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import tools.jackson.core.io.NumberOutput;

/** CSV beside Jackson's data binding, and beside univocity, FastCSV and DuckDB's driver bound by hand. */
final class CsvRaces implements FormatRaces {
    private static final int SMALL_LOADS = 1_000;
    private static final String SALE_TYPES = "id: 'BIGINT', customer: 'BIGINT', quantity: 'INT', store: 'INT',"
            + " price: 'DOUBLE', weight: 'DOUBLE', paid: 'BOOLEAN', country: 'TEXT', product: 'TEXT', note: 'TEXT'";
    private static final String PAYMENT_TYPES =
            "id: 'BIGINT', day: 'DATE', booked: 'TIMESTAMPTZ', amount: 'DECIMAL(18, 2)', method: 'TEXT', payee: 'TEXT'";

    private final SaleFiles sales = new SaleFilesImpl();
    private final PaymentFiles payments = new PaymentFilesImpl();

    @Override
    public List<FileRace> prepare(Path folder, int rows) throws SQLException {
        List<Sale> generated = Sale.generate(rows);
        Path large = folder.resolve("sales.csv");
        Path small = folder.resolve("ten.csv");
        Path typed = folder.resolve("payments.csv");
        sales.save(generated, large);
        sales.save(Sale.generate(10), small);
        payments.save(Payment.generate(rows), typed);
        return List.of(
                new FileRace("CSV, load 10 columns", loadingSales(large)),
                loadingParts(large),
                loadingPayments(typed),
                new FileRace(
                        "CSV, load 10 rows " + SMALL_LOADS + " times",
                        loadingSales(small).stream().map(CsvRaces::repeated).toList()),
                saving(generated, folder.resolve("saved.csv")));
    }

    private List<Entrant> loadingSales(Path file) throws SQLException {
        return List.of(
                new Entrant("query", () -> sales.all(file)),
                new Entrant("Jackson", CsvPeers.jackson(file, Sale.class)),
                new Entrant("univocity", () -> CsvPeers.univocity(file, CsvRaces::sale)),
                new Entrant("FastCSV", () -> CsvPeers.fastCsv(file, CsvRaces::sale)),
                new Entrant("DuckDB", CsvPeers.duckDb(file, SALE_TYPES, "*", JdbcRows::sale)));
    }

    private FileRace loadingParts(Path file) throws SQLException {
        return new FileRace(
                "CSV, load 3 of 10 columns",
                new Entrant("query", () -> sales.parts(file)),
                new Entrant("Jackson", CsvPeers.jackson(file, Sale.Part.class)),
                new Entrant("univocity", () -> CsvPeers.univocity(file, CsvRaces::part, 1, 4, 7)),
                new Entrant("FastCSV", () -> CsvPeers.fastCsv(file, CsvRaces::part)),
                new Entrant("DuckDB", CsvPeers.duckDb(file, SALE_TYPES, "customer, price, country", JdbcRows::part)));
    }

    private FileRace loadingPayments(Path file) throws SQLException {
        return new FileRace(
                "CSV, load dates, decimals and enums",
                new Entrant("query", () -> payments.all(file)),
                new Entrant("Jackson", CsvPeers.jackson(file, Payment.class)),
                new Entrant("univocity", () -> CsvPeers.univocity(file, CsvRaces::payment)),
                new Entrant("FastCSV", () -> CsvPeers.fastCsv(file, CsvRaces::payment)),
                new Entrant("DuckDB", CsvPeers.duckDb(file, PAYMENT_TYPES, "*", CsvRaces::paymentAt)));
    }

    private FileRace saving(List<Sale> rows, Path file) {
        Callable<?> readBack = CsvPeers.jackson(file, Sale.class);
        List<String> header = Stream.of(Sale.class.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        return new FileRace(
                "CSV, save",
                Entrant.saving("query", () -> sales.save(rows, file), readBack),
                Entrant.saving("Jackson", CsvPeers.jacksonSaving(rows, Sale.class, file), readBack),
                Entrant.saving("FastCSV", () -> CsvPeers.fastCsvSaving(rows, header, CsvRaces::cells, file), readBack));
    }

    /** One load of a small file is too short to time. */
    private static Entrant repeated(Entrant once) {
        return new Entrant(once.name(), () -> {
            for (int i = 1; i < SMALL_LOADS; i++) {
                once.work().call();
            }
            return once.work().call();
        });
    }

    private static Sale sale(IntFunction<String> cell) {
        return new Sale(
                parseLong(cell.apply(0)),
                parseLong(cell.apply(1)),
                parseInt(cell.apply(2)),
                parseInt(cell.apply(3)),
                parseDouble(cell.apply(4)),
                parseDouble(cell.apply(5)),
                Boolean.parseBoolean(cell.apply(6)),
                cell.apply(7),
                cell.apply(8),
                cell.apply(9));
    }

    private static Sale.Part part(IntFunction<String> cell) {
        return new Sale.Part(parseLong(cell.apply(1)), parseDouble(cell.apply(4)), cell.apply(7));
    }

    private static Payment payment(IntFunction<String> cell) {
        return new Payment(
                parseLong(cell.apply(0)),
                LocalDate.parse(cell.apply(1)),
                Instant.parse(cell.apply(2)),
                new BigDecimal(cell.apply(3)),
                Payment.Method.valueOf(cell.apply(4)),
                cell.apply(5));
    }

    private static Payment paymentAt(ResultSet row) throws SQLException {
        return new Payment(
                row.getLong(1),
                row.getObject(2, LocalDate.class),
                row.getObject(3, OffsetDateTime.class).toInstant(),
                row.getBigDecimal(4),
                Payment.Method.valueOf(row.getString(5)),
                row.getString(6));
    }

    private static String[] cells(Sale sale) {
        return new String[] {
            Long.toString(sale.id()),
            Long.toString(sale.customer()),
            Integer.toString(sale.quantity()),
            Integer.toString(sale.store()),
            NumberOutput.toString(sale.price(), true),
            NumberOutput.toString(sale.weight(), true),
            Boolean.toString(sale.paid()),
            sale.country(),
            sale.product(),
            sale.note()
        };
    }
}
