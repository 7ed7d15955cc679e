package shop;

final class Limits {
    static final int CENTS = 300;

    private Limits() {}
}
