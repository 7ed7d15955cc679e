package dev.mochiquery.tests.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class MutationFuzzTest {
    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final int COUNT = Integer.getInteger("fuzz.count", 4_000);

    @Test
    void everyInputGivesADiagnosticOrCleanJava() throws IOException {
        Campaign campaign = new Campaign(Corpus.read(), SEED, COUNT);
        campaign.run();
        System.out.println(campaign.summary());

        String faults = campaign.faults.describe();
        assertTrue(faults.isEmpty(), faults);
        assertTrue(campaign.acceptedMutants() >= COUNT / 50, "Too few inputs reach the code generator");
    }
}
