package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A user's project. */
record Project(Path root) {
    /** What the {@code shop} sources print before any edit. */
    static final List<String> SHOP_OUTPUT = List.of(
            "cities=[London, Oslo, London]",
            "large=[2, 3]",
            "rounded=[100, 200, 300]",
            "taxed=[144, 300, 408]",
            "tier=GOLD",
            "overLimit=[3]",
            "parallelTotal=24000000",
            "spend=[Spend[name=Ada, cents=460, fee=5, note=null], Spend[name=Bo, cents=250, fee=5, note=once]]",
            "fee=5",
            "discount=3",
            "inherited=3",
            "own=340",
            "units=5");

    /** Adds the sources in one folder of {@code src/test/resources/consumer}. */
    Project withSources(String name) throws IOException {
        Folders.copy(Path.of("src/test/resources/consumer", name), sources(), Set.of());
        return this;
    }

    Project with(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
        return this;
    }

    Path sources() {
        return root.resolve("src/main/java");
    }

    /** Edits a class of the package {@code shop}. */
    void edit(String className, String before, String after) throws IOException {
        Path file = sources().resolve("shop/" + className + ".java");
        Files.writeString(file, replaced(Files.readString(file), before, after));
    }

    /** Fails if there is nothing to replace, since a test would then go on to prove nothing. */
    static String replaced(String text, String before, String after) {
        assertThat(text).contains(before);
        return text.replace(before, after);
    }

    /** Runs {@code shop.Main} with nothing but its classes and our runtime. */
    List<String> run(String classes, Repository repository) throws IOException, InterruptedException {
        return Command.jdkTool(root, "java")
                .with("-cp", classes + File.pathSeparator + repository.runtimePath(), "shop.Main")
                .succeeds()
                .lines()
                .toList();
    }
}
