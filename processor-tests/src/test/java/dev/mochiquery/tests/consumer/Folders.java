package dev.mochiquery.tests.consumer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Whole trees of files. Nothing here follows a link. */
final class Folders {
    private Folders() {}

    static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }

    static List<Path> filesIn(Path folder, String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    static void copy(Path from, Path to, Set<String> skippedNames) throws IOException {
        if (Files.isDirectory(from, LinkOption.NOFOLLOW_LINKS)) {
            Files.createDirectories(to);
            for (Path child : children(from)) {
                if (!skippedNames.contains(child.getFileName().toString())) {
                    copy(child, to.resolve(child.getFileName()), skippedNames);
                }
            }
        } else {
            Files.copy(from, to, LinkOption.NOFOLLOW_LINKS);
        }
    }

    static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            for (Path child : children(path)) {
                delete(child);
            }
        }
        Files.delete(path);
    }
}
