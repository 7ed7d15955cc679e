package dev.mochiquery.benchmarks.files;

import dev.mochiquery.MochiQuery;
import java.nio.file.Path;
import java.util.List;

/** The same three queries serve every format, since the file's name picks that. */
public interface SaleFiles {
    @MochiQuery("load file as Sale")
    List<Sale> all(Path file);

    @MochiQuery("from s in load file as Sale select {s.customer, s.price, s.country}")
    List<Sale.Part> parts(Path file);

    @MochiQuery("save sales to file")
    long save(List<Sale> sales, Path file);
}
