package dev.mochiquery.sample;

import dev.mochiquery.MochiQuery;
import java.util.List;

/** A recursive question, in Datalog. */
public interface Parts {
    record Holds(String whole, String part) {}

    @MochiQuery("""
        rule needs(X, Y) :- holds(X, Y)
        rule needs(X, Y) :- holds(X, Z), needs(Z, Y)
        query needs(Item, recalled) order by Item select Item
        """)
    List<String> affectedBy(List<Holds> holds, String recalled);

    static String example() {
        List<Holds> holds = List.of(
                new Holds("desk", "drawer"),
                new Holds("desk", "leg"),
                new Holds("drawer", "runner"),
                new Holds("runner", "screw"),
                new Holds("shelf", "bracket"),
                new Holds("lamp", "screw"));
        return "Affected by a recall of screws\n\n  " + String.join(", ", new PartsImpl().affectedBy(holds, "screw"))
                + "\n";
    }
}
