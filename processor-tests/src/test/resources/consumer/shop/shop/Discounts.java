package shop;

@Deprecated
final class Discounts {
    static final int PERCENT = 3;

    private Discounts() {}
}
