package dev.mochiquery.benchmarks.scaling;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.scaling.Ledger.Account;
import dev.mochiquery.benchmarks.scaling.Ledger.Transfer;
import java.util.List;

/** However the keys are skewed, none of these gives more than two rows for each transfer. */
public interface ScalingQueries {
    record Pair(long key, long value) {}

    @MochiQuery("from t in transfers join a in accounts on t.payer == a.key select { key: a.until, value: t.amount }")
    List<Pair> hashJoin(List<Transfer> transfers, List<Account> accounts);

    /** Here the skewed side is the one that is looked up. */
    @MochiQuery("""
            from payer in accounts
            join t in transfers on t.payer == payer.key
            join payee in accounts on t.payee == payee.key
            select { key: payer.until, value: payee.until }
            """)
    List<Pair> threeWayJoin(List<Transfer> transfers, List<Account> accounts);

    @MochiQuery("from t in transfers group by t.payer into g select { key: g.key, value: sum(t.amount) }")
    List<Pair> groupBy(List<Transfer> transfers);

    @MochiQuery("from t in transfers order by t.payer select t")
    List<Transfer> sort(List<Transfer> transfers);

    @MochiQuery("from t in transfers order by t.payer limit 100 select t")
    List<Transfer> topK(List<Transfer> transfers);

    @MochiQuery("from t in transfers select distinct t.payer")
    List<Long> distinct(List<Transfer> transfers);

    @MochiQuery(
            "from t in transfers where exists(from u in transfers where u.payer == t.payee && u.id != t.id) select t")
    List<Transfer> correlatedExists(List<Transfer> transfers);

    /** With a hot key, this is linear only if the average is taken once for each key. */
    @MochiQuery("""
            from t in transfers
            where t.amount > avg(from u in transfers where u.payer == t.payer select u.amount)
            select t
            """)
    List<Transfer> correlatedAggregate(List<Transfer> transfers);

    /** Each range looks up its points. */
    @MochiQuery("""
            from a in accounts
            join t in transfers on a.key <= t.payer && t.payer < a.until
            select { key: a.key, value: t.amount }
            """)
    List<Pair> rangeJoin(List<Transfer> transfers, List<Account> accounts);

    /** Each point looks up the ranges that hold it. */
    @MochiQuery("""
            from t in transfers
            join a in accounts on a.key <= t.payer && t.payer < a.until
            select { key: a.key, value: t.amount }
            """)
    List<Pair> bandJoin(List<Transfer> transfers, List<Account> accounts);

    @MochiQuery("""
            from t in transfers
            let latest = first(from u in transfers where u.payer <= t.payee order by u.payer desc select u.amount)
            select { key: t.id, value: latest ?? 0 }
            """)
    List<Pair> asOf(List<Transfer> transfers);
}
