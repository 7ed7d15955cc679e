package dev.mochiquery.sample;

import java.time.LocalDate;

public record Order(long id, long customerId, long productId, LocalDate day, Status status, long cents) {}
