package dev.mochiquery.sample;

public record Customer(long id, String name, Region region) {}
