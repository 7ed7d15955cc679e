package shop;

final class Tax {
    private Tax() {}

    static int gross(int net) {
        return net * 120 / 100;
    }
}
