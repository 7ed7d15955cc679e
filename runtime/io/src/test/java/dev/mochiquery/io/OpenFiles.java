package dev.mochiquery.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The files that this process has open. Only Linux tells, so elsewhere there seem to be none. */
final class OpenFiles {
    private static final Path HANDLES = Path.of("/proc/self/fd");

    private OpenFiles() {}

    static List<Path> under(Path place) throws IOException {
        List<Path> open = new ArrayList<>();
        if (Files.isDirectory(HANDLES)) {
            try (Stream<Path> handles = Files.list(HANDLES)) {
                for (Path handle : handles.toList()) {
                    try {
                        open.add(Files.readSymbolicLink(handle));
                    } catch (NoSuchFileException closedSinceItWasListed) {
                        // So it is not open.
                    }
                }
            }
        }
        Path real = place.toRealPath();
        return open.stream().filter(file -> file.startsWith(real)).toList();
    }
}
