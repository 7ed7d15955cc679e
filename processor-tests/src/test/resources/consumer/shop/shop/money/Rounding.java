package shop.money;

public final class Rounding {
    private Rounding() {}

    public static int down(int cents) {
        return cents / 100 * 100;
    }
}
