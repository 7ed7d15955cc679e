package shop;

final class Unrelated {
    static final String GREETING = "hello";

    private Unrelated() {}
}
