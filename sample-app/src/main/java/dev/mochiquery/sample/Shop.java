package dev.mochiquery.sample;

import java.util.List;

record Shop(List<Customer> customers, List<Product> products, List<Order> orders) {}
