package dev.mochiquery.sample;

public record Product(long id, String name, long priceCents) {}
