package dev.mochiquery.sample;

import dev.mochiquery.MochiTable;
import java.time.LocalDate;

@MochiTable
public record Order(long id, long customerId, long productId, LocalDate day, Status status, long cents) {}
