package shop;

enum Tier {
    GOLD,
    SILVER
}
