package dev.mochiquery.runtime;

/** Where a key's values and nones go. */
public enum SortOrder {
    ASCENDING(false, false),
    DESCENDING(true, false),
    ASCENDING_NULLS_FIRST(false, true),
    DESCENDING_NULLS_FIRST(true, true);

    final boolean descending;
    final boolean nonesFirst;

    SortOrder(boolean descending, boolean nonesFirst) {
        this.descending = descending;
        this.nonesFirst = nonesFirst;
    }
}
