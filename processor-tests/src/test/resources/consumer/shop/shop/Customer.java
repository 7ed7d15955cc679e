package shop;

public record Customer(String name, Address address) {}
