package shop;

final class RuleTexts {
    static final String BONUS = "let bonus = 0";

    private RuleTexts() {}
}
