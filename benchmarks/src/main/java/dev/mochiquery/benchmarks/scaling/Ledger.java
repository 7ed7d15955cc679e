package dev.mochiquery.benchmarks.scaling;

import dev.mochiquery.benchmarks.data.Inputs;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Transfers, and a tenth as many accounts, both in random order. */
public record Ledger(List<Transfer> transfers, List<Account> accounts) {
    /** The payer and the payee are keys of accounts, and are where the skew is. */
    public record Transfer(long id, long payer, long payee, long amount) {}

    /** Keys are unique. From its key up to {@code until}, an account spans its own key and the next. */
    public record Account(long key, long until) {}

    public static Ledger generate(int rows, Keys keys) {
        Random random = new Random(4);
        int ranks = Inputs.keysFor(rows);
        List<Account> accounts = new ArrayList<>(ranks);
        for (int rank : IntArrays.shuffle(IntStream.range(0, ranks).toArray(), random)) {
            accounts.add(new Account(keys.ofRank(rank), keys.ofRank(rank + 2)));
        }
        List<Transfer> transfers = new ArrayList<>(rows);
        for (int id = 0; id < rows; id++) {
            transfers.add(new Transfer(id, keys.draw(ranks, random), keys.draw(ranks, random), random.nextInt(10_000)));
        }
        return new Ledger(transfers, accounts);
    }
}
