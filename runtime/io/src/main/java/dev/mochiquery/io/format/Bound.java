package dev.mochiquery.io.format;

/**
 * A comparison that each row which the query keeps must pass: {@code field comparison value}. It is a promise, not a
 * request, as the query still tests it.
 *
 * @param field the position of one of the row's own fields
 * @param comparison {@code ==}, {@code <}, {@code <=}, {@code >} or {@code >=}, in the query's order: strings by UTF-16
 *     unit, decimals by value, zero equal to minus zero, and NaN above every number
 * @param value a {@code Long} for any integer, a {@code Double} for a float or a double, a {@code Boolean}, and otherwise
 *     what {@link dev.mochiquery.io.Values} holds for the field
 */
public record Bound(int field, String comparison, Comparable<?> value) {}
