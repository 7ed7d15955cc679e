package dev.mochiquery.sample;

public enum Status {
    OPEN,
    DELIVERED,
    RETURNED,
    CANCELLED
}
