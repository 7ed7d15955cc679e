package dev.mochiquery.tests.differential;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A query that loads each of its inputs from a saved file gives the rows that the written order gives on the lists. */
class FileDifferentialTest {
    private static final long SEED = Long.getLong("differential.seed", 0);
    private static final int COUNT = Integer.getInteger("differential.count", 100);
    private static final int BATCH = 200;
    private static final List<String> FORMATS = List.of("jsonl", "cbor", "json", "yaml");

    private final Build saver = new Javac().compile("Saver", """
        public interface Saver {
            @dev.mochiquery.MochiQuery("save rows to file")
            void save(java.util.List<%s> rows, java.nio.file.Path file);
        }
        """.formatted(Row.class.getName()));

    @TempDir
    private Path folder;

    @Test
    void everyQueryGivesWhatItGivesOnLists() throws Throwable {
        List<String> faults = new ArrayList<>();
        for (int done = 0; done < COUNT; done += BATCH) {
            List<Query> queries = LongStream.range(SEED + done, SEED + Math.min(done + BATCH, COUNT))
                    .mapToObj(Query::draw)
                    .toList();
            Batch onLists = Batch.compile(queries, false);
            Batch onFiles = Batch.compileOnFiles(queries);
            for (Query query : queries) {
                onFiles.rejection(query)
                        .ifPresent(message -> faults.add("Does not compile cleanly, " + query + "\n  " + message));
                if (onFiles.rejection(query).isEmpty()) {
                    compare(query, onFiles, onLists, faults);
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    private void compare(Query query, Batch onFiles, Batch onLists, List<String> faults) throws Throwable {
        for (Dataset drawn : Dataset.forQuery(query.seed(), query.scans())) {
            Dataset data = drawn.withoutNoneRows();
            List<Object> arguments = new ArrayList<>();
            for (Input input : query.inputs()) {
                arguments.add(saved(data, input.name()));
            }
            arguments.add(data.parameter());
            Outcome actual = onFiles.run(query, arguments.toArray());
            Outcome expected = onLists.run(query, data);
            if (actual.crashed() || (!expected.failed() && !actual.sameAs(expected))) {
                faults.add("%s\n  on files: %s\n  on lists: %s\n  data: %s".formatted(query, actual, expected, data));
                return;
            }
        }
    }

    private Path saved(Dataset data, String table) throws Throwable {
        Path file = folder.resolve(table + data.id() + "." + FORMATS.get(data.id() % FORMATS.size()));
        if (!Files.exists(file)) {
            saver.call("SaverImpl", "save", data.tables().get(table), file);
        }
        return file;
    }
}
