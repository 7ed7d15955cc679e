package dev.mochiquery.tests.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mochiquery.runtime.MochiQueryException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shows whether a query leaves a file open, where the system lists a process's handles. */
public final class OpenFiles {
    private static final Path HANDLES = Path.of("/proc/self/fd");

    private OpenFiles() {}

    /** What is made of a new file, or "failed", and then how many handles the file still has. */
    public static String after(String name, String content, Function<Path, Object> use) throws IOException {
        assumeTrue(Files.isDirectory(HANDLES));
        Path folder = Files.createTempDirectory("rows").toRealPath();
        Path file = Files.writeString(folder.resolve(name), content);
        Object result;
        try {
            result = use.apply(file);
        } catch (MochiQueryException e) {
            result = "failed";
        }
        try (Stream<Path> handles = Files.list(HANDLES)) {
            return result + " open="
                    + handles.filter(handle -> leadsTo(handle, file)).count();
        } finally {
            Files.delete(file);
            Files.delete(folder);
        }
    }

    private static boolean leadsTo(Path handle, Path file) {
        try {
            return Files.readSymbolicLink(handle).equals(file);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
