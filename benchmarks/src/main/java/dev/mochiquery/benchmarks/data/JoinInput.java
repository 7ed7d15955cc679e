package dev.mochiquery.benchmarks.data;

import java.util.List;

public record JoinInput(List<Order> orders, List<Customer> customers) {}
