package dev.mochiquery.benchmarks.files;

import dev.mochiquery.MochiQuery;
import java.nio.file.Path;
import java.util.List;

/** Loads and saves payments. */
public interface PaymentFiles {
    @MochiQuery("load file as Payment")
    List<Payment> all(Path file);

    @MochiQuery("save payments to file")
    long save(List<Payment> payments, Path file);
}
