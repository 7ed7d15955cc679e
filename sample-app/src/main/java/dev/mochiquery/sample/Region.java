package dev.mochiquery.sample;

public enum Region {
    NORTH,
    SOUTH,
    EAST,
    WEST,
    CENTRAL
}
