package dev.mochiquery.benchmarks.datalog;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.MochiRules;
import java.util.List;

@MochiRules("""
    rule reach(X, Y) :- edge(X, Y)
    rule reach(X, Y) :- edge(X, Z), reach(Z, Y)

    rule peer(X, Y) :- edge(P, X), edge(P, Y), X != Y
    rule peer(X, Y) :- edge(A, X), peer(A, B), edge(B, Y)

    rule points_to(Y, X) :- address(Y, X)
    rule points_to(Y, X) :- assign(Y, Z), points_to(Z, X)
    rule points_to(Y, W) :- reads(Y, X), points_to(X, Z), points_to(Z, W)
    rule points_to(Z, W) :- writes(Y, X), points_to(Y, Z), points_to(X, W)
    """)
interface RuleQueries {
    String CLOSURE = "count(query reach(_, _))";
    String SAME_GENERATION = "count(query peer(_, _))";
    String POINTS_TO = "count(query points_to(_, _))";

    record Pair<T>(T from, T to) {}

    @MochiQuery(CLOSURE)
    long closureOfInts(List<Pair<Integer>> edge);

    @MochiQuery(CLOSURE)
    long closureOfStrings(List<Pair<String>> edge);

    @MochiQuery(SAME_GENERATION)
    long peersOfInts(List<Pair<Integer>> edge);

    @MochiQuery(SAME_GENERATION)
    long peersOfStrings(List<Pair<String>> edge);

    @MochiQuery(POINTS_TO)
    long pointsToInts(
            List<Pair<Integer>> address,
            List<Pair<Integer>> assign,
            List<Pair<Integer>> reads,
            List<Pair<Integer>> writes);

    @MochiQuery(POINTS_TO)
    long pointsToStrings(
            List<Pair<String>> address, List<Pair<String>> assign, List<Pair<String>> reads, List<Pair<String>> writes);
}
