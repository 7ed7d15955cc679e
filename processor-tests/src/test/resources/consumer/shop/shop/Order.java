package shop;

public record Order(long id, Customer customer, int cents) {}
