package shop;

final class Fees {
    private Fees() {}

    static int flat() {
        return 5;
    }
}
