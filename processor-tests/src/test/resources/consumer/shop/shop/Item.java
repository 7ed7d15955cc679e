package shop;

import dev.mochiquery.MochiTable;
import java.time.LocalDate;

@MochiTable(index = "sku")
public record Item(String sku, LocalDate expires, int units) {}
