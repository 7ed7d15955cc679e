package dev.mochiquery.processor.ir.datalog;

import java.util.List;

/**
 * An expression in a rule. Its term is kept in the {@link Ask}, where the planner finds it once however often a rule is
 * copied.
 *
 * @param index its place among the terms
 */
public record Expression(int index, List<RuleVariable> reads) {}
