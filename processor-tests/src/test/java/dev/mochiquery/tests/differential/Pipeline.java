package dev.mochiquery.tests.differential;

import java.util.ArrayList;
import java.util.List;

/** A query up to its {@code select}, to which clauses are added. */
final class Pipeline {
    private final Dice dice;
    private final List<Expr> outer;
    private final List<Expr> columns = new ArrayList<>();
    private final List<String> variables = new ArrayList<>();
    private String mochi;
    private String sql;
    private String position;
    private boolean holdsAggregates;

    Pipeline(Dice dice, Table source, List<Expr> outer) {
        this.dice = dice;
        this.outer = outer;
        String variable = dice.name("v");
        mochi = "from " + variable + " in " + source.mochi();
        sql = source.sql();
        position = source.position();
        bind(variable, source.columnsOf(variable));
    }

    Dice dice() {
        return dice;
    }

    Scope scope() {
        return new Scope(dice, List.copyOf(columns), outer);
    }

    /** The row's own values, without those of the queries around it. */
    Scope ownScope() {
        return new Scope(dice, List.copyOf(columns), List.of());
    }

    List<String> variables() {
        return List.copyOf(variables);
    }

    String mochi() {
        return mochi;
    }

    String sql() {
        return sql;
    }

    String position() {
        return position;
    }

    /** Whether a column is an aggregate in Mochi, which can be neither aggregated again nor made none by a join. */
    boolean holdsAggregates() {
        return holdsAggregates;
    }

    void markAggregates() {
        holdsAggregates = true;
    }

    void bind(String variable, List<Expr> values) {
        variables.add(variable);
        columns.addAll(values);
    }

    void unbindAll() {
        variables.clear();
        columns.clear();
    }

    void write(String clause) {
        mochi += " " + clause;
    }

    /** Computes a value as a new SQL column, and returns it under that name. */
    Expr compute(Expr value) {
        String name = dice.name("c");
        sql = "select *, %s as %s from (%s)".formatted(value.sql(), name, sql);
        return new Expr(value.kind(), value.mochi(), name);
    }

    void keep(String sqlCondition) {
        sql = "select * from (%s) where %s".formatted(sql, sqlCondition);
    }

    void where(Expr condition) {
        write("where " + condition.mochi());
        keep(condition.sql());
    }

    /** Replaces the rows by those of an SQL {@code from} clause, numbered from 1 in the given order. */
    void renumber(String from, String order) {
        position = dice.name("r");
        sql = "select *, row_number() over (order by %s) as %s from %s".formatted(order, position, from);
    }
}
