package dev.mochiquery.tests.consumer;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** The blocks that users copy from the manual. */
final class SetupPage {
    private static final Pattern BLOCK = Pattern.compile("```\\w+\n(.*?)```", Pattern.DOTALL);

    private SetupPage() {}

    /** The blocks between a heading and the next one. */
    static List<String> blocks(String heading) throws IOException {
        for (String section :
                Files.readString(Checkout.ROOT.resolve("docs/setup.md")).split("\n#+ ", -1)) {
            if (section.startsWith(heading + "\n")) {
                return BLOCK.matcher(section)
                        .results()
                        .map(block -> block.group(1))
                        .toList();
            }
        }
        throw new AssertionError("setup.md has no heading '" + heading + "'");
    }

    /** The Maven block, as a whole pom. */
    static String pom() throws IOException {
        return """
                <project xmlns="http://maven.apache.org/POM/4.0.0">
                <modelVersion>4.0.0</modelVersion>
                <groupId>example</groupId>
                <artifactId>shop</artifactId>
                <version>1</version>
                %s</project>
                """.formatted(blocks("Maven").get(0));
    }
}
