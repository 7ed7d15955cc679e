package dev.mochiquery.benchmarks.streams;

import dev.mochiquery.Bounded;
import dev.mochiquery.MochiQuery;
import java.util.List;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

interface StreamQueries {
    String SUM = "from p in payments where p.shop < 50 select sum(p.amount * 2)";

    record Account(long id, long limit) {}

    record ShopTotal(int shop, long payments, long total) {}

    @MochiQuery(SUM)
    Mono<Long> sum(@Bounded Flux<Payment> payments);

    @MochiQuery(SUM)
    long sumOfList(List<Payment> payments);

    @MochiQuery("from p in payments where p.shop < 50 select p.amount * 2")
    Flux<Long> rows(Flux<Payment> payments);

    @MochiQuery("from p in payments window 100 into w select sum(w.amount)")
    Flux<Long> windowSums(Flux<Payment> payments);

    @MochiQuery("""
        from p in payments window 1s by p.at
        group by p.shop into g
        select {shop: g.key, payments: count(g), total: sum(p.amount)}
        """)
    Flux<ShopTotal> shopTotals(Flux<Payment> payments);

    @MochiQuery("from p in payments join a in accounts on p.account == a.id select a.limit - p.amount")
    Flux<Long> headroom(Flux<Payment> payments, List<Account> accounts);

    @MochiQuery("""
        from p in payments window 1s by p.at
        join r in refunds window 1s by r.at on p.account == r.account
        select p.amount - r.amount
        """)
    Flux<Long> refunded(Flux<Payment> payments, Flux<Payment> refunds);
}
