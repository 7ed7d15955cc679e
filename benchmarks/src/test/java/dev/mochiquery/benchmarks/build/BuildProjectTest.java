package dev.mochiquery.benchmarks.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildProjectTest {
    @Test
    void eachQueryAgreesWithItsTwin(@TempDir Path directory) throws Exception {
        String path = System.getProperty("java.class.path");
        BuildProject mochi = new BuildProject(directory.resolve("mochi"), true, Twin.ALL.size(), 4);
        BuildProject streams = new BuildProject(directory.resolve("streams"), false, Twin.ALL.size(), 4);
        mochi.compile(path, path);
        streams.compile(path, path);

        assertEquals(streams.results(), mochi.results());
        assertFalse(mochi.results().contains("[]"));
    }
}
