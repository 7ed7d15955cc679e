package golden;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.MochiRules;
import java.util.List;

@MochiRules("""
        rule ancestor(X, Y) :- parent(X, Y)
        rule ancestor(X, Y) :- parent(X, Z), ancestor(Z, Y)
        """)
interface Recursion {
    record Parent(String parent, String child) {}

    @MochiQuery("query ancestor(who, Y) select Y")
    List<String> descendants(List<Parent> parent, String who);
}
