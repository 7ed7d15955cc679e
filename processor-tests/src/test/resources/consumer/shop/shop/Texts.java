package shop;

final class Texts {
    static final String LARGE = "from o in orders where o.cents > 200 select o.id";

    private Texts() {}
}
