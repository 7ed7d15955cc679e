package dev.mochiquery.tests.fuzz;

import dev.mochiquery.processor.check.Checker;
import java.util.List;

/** What mutations put into a query, besides pieces of other queries. */
final class Vocabulary {
    static final String CHARACTERS = "()[]{}<>.,:;'\"\\/*#@$_-+=!?|&%`~^ \n\r\t\0019exrud\u00e9\u2028\u202e\ud83d";

    static final List<String> FUNCTIONS =
            Checker.builtinNames().stream().sorted().toList();

    static final List<String> OPERATORS =
            words("+ - * / % < <= > >= == != == != && || ?? in like union except intersect");

    /** A token is most often replaced by another of its family, which keeps the text parsing. */
    static final List<List<String>> FAMILIES = List.of(
            FUNCTIONS,
            OPERATORS,
            words("id userId qty weight price item note bonus rush status day at ref lines ratio small grade big"),
            words("name age tags scores email address key value items first second left right"),
            words("orders users ids names stock pairs"),
            words("n x d s flag maybe thing"),
            words("o u g p w i l r e _ class java this Math $"),
            words("inner left right outer full"),
            words("limit offset take skip where"),
            words("int float decimal string bool any Row Order Status Object LocalDate Pair list<int> int?"));

    /** Values at the edges of their types, and of types that are easy to forget. */
    static final List<String> ATOMS = parts("""
            none; none; []; []; [none]; [[]]; {}; {a: none}; {a: []}; true; false; 0; 1; -1; 2; 0.0; -0.0; 1.5; 300
            2147483648; 9223372036854775807; -9223372036854775808; 9223372036854775808; 1e308; 1e999; 1e-999; 0s; 2h
            ''; 'a'; '%'; '*/ $L \\\\u'; 'OPEN'; '2024-01-01'; Status.OPEN; LIMIT; Double.NaN; Long.MIN_VALUE
            n; x; d; s; flag; maybe; thing; orders; users; ids; names; stock; pairs; [1, 2]; ['a']; first(orders)
            o; o.qty; o.note; o.bonus; o.price; o.ratio; o.grade; o.big; o.lines; o.rush; u; u.email; u.scores; g; g.key
            List.of(); Optional.empty(); java.util.List.of(1); s.chars(); s.toCharArray(); thing.getClass()""");

    /** Each {@code §} is the expression that is wrapped, and each {@code ¤} some other expression. */
    static final List<String> WRAPPERS = parts("""
            -§; !§; [§]; [§, ¤]; [¤, §]; {a: §}; {a: §, b: ¤}; {a: §}.a; [§][0]; §[¤]; §?[¤]; §[¤:¤]; first([§])
            (§ ?? ¤); (¤ ?? §); (§ == §); (§ == none); (§ in [¤]); (¤ in §); (§ + §); (§ union §); str(§); §.toString()
            (if flag then § else ¤); (if ¤ then §); (if true then ¤ else §); (if § != none then § else ¤)
            (match § { none => ¤ _ => § }); (match n { 1 => § 2 => ¤ }); (match § { 1 => ¤ 'a' => ¤ })
            (§ as int); (§ as float); (§ as decimal); (§ as string); (§ as Row); (§ as list<float>); (§ as Object)
            (from z in § select z); (from z in § select ¤); (from z in ids select §); (from z in [¤] select §)
            (from z in § order by z limit ¤); (from z in § select distinct z); (from z in § where z == ¤)
            (from z in § group by z into zs select zs.key); (from z in § group by ¤ into zs select zs)
            (from z in § outer join y in § on z == y select y); (from z in § join y in ¤ on z == y into ys select ys)
            map(§, z => ¤); filter(§, z => ¤); max_by(§, z => z); reduce(ids, §, (a, z) => ¤); reduce(§, ¤, (a, z) => z)
            §.equals(¤); String.valueOf(§); java.util.Objects.hashCode(§); java.util.List.of(§); twice(§); label(§)""");

    /** Java methods, with results and parameters that are awkward for a query: void, generic, varargs, checked. */
    static final List<String> METHODS = parts("""
            size(); stream(); iterator(); toArray(); clear(); hashCode(); getClass(); notify(); wait(); get(); name()
            entrySet(); keySet(); chars(); getBytes(); charAt(¤); get(¤); add(¤); compareTo(¤); indexOf(¤); subList(¤, ¤)
            getOrDefault(¤, ¤); formatted(¤, ¤); formatted(¤); intValue(); negate(); plusDays(¤); orElse(¤); lines()""");

    static final List<String> CLAUSES = parts("""
            where ¤; where ¤ == ¤; where false; let z = ¤; order by ¤; order by ¤ desc nulls first; limit ¤; limit 0
            from y in ids window ¤ into ys; let _ = ¤; join _ in ids on ¤ into _; outer join y in [¤] on ¤ == y
            offset ¤; from z in ¤; group by ¤ into g; join z in ¤ on z == ¤; left join z in ids on z == ¤
            right join z in names on ¤; outer join z in users on z.id == ¤; join z in orders on z.id == ¤ into zs""");

    private Vocabulary() {}

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    private static List<String> parts(String text) {
        return List.of(text.split("; |\n"));
    }
}
