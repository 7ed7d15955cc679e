package dev.mochiquery.tests.consumer;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Looks into a jar. */
record Jar(Path file) {
    List<String> names(String suffix) throws IOException {
        try (FileSystem entries = FileSystems.newFileSystem(file)) {
            return Folders.filesIn(entries.getPath(""), suffix).stream()
                    .map(Path::toString)
                    .toList();
        }
    }

    String text(String name) throws IOException {
        try (FileSystem entries = FileSystems.newFileSystem(file)) {
            return Files.readString(entries.getPath(name));
        }
    }
}
