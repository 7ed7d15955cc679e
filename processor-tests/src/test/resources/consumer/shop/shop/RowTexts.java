package shop;

final class RowTexts {
    static final String FEE = "fee: Fees.flat()";

    private RowTexts() {}
}
