package shop.counts;

final class Hidden {
    static final String ABOVE = "count(from n in numbers where n > least select n)";

    private Hidden() {}
}
