package dev.mochiquery.tests.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The valid queries that mutation starts from.
 *
 * @param source the Java that declares their types, and an interface for each signature
 */
record Corpus(List<Input> seeds, List<Signature> signatures, String source) {
    static final String OWNER = "fuzzed.Shop";

    private static final Path ROOT = Path.of("src/test/resources/fuzz");
    private static final String RESULT_MARK = "== ";

    static Corpus read() throws IOException {
        List<Input> seeds = new ArrayList<>();
        List<String> results = new ArrayList<>();
        for (String line : Files.readAllLines(ROOT.resolve("corpus.txt"))) {
            if (line.startsWith(RESULT_MARK)) {
                results.add(line.substring(RESULT_MARK.length()));
            } else if (!line.isBlank() && !line.startsWith("#")) {
                seeds.add(new Input(new Signature(results.get(results.size() - 1), Signature.Parameters.PLAIN), line));
            }
        }
        List<Signature> signatures = results.stream()
                .flatMap(result -> Stream.of(Signature.Parameters.values()).map(each -> new Signature(result, each)))
                .toList();
        String interfaces = signatures.stream().map(Signature::declaration).collect(Collectors.joining());
        String shop = Files.readString(ROOT.resolve("Shop.java"));
        return new Corpus(seeds, signatures, shop.substring(0, shop.lastIndexOf('}')) + interfaces + "}");
    }
}
