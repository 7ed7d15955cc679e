package dev.mochiquery.io;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.field;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a save does to the files around it, whatever the format. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class SavingTest {
    private static final DataType NOTE = DataType.record("Note", field("text", Kind.STRING));
    private static final List<List<Object>> ONE = List.of(row("new"));
    private static final List<List<Object>> MANY = Collections.nCopies(20_000, row("a note of some length"));
    private static final String OLD = "{\"text\": \"old\"}\n";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeOldFile() throws IOException {
        file = Files.writeString(folder.resolve("notes.jsonl"), OLD);
    }

    private static long saveNotes(Object target, Iterable<List<Object>> rows) {
        return save(target, NOTE, new Options(), rows);
    }

    private static List<List<Object>> notes(Path source) {
        return load(source, NOTE, new Options());
    }

    private static Iterable<List<Object>> manyAndThen(Supplier<List<Object>> last) {
        return () -> IntStream.rangeClosed(0, MANY.size())
                .mapToObj(i -> i < MANY.size() ? MANY.get(i) : last.get())
                .iterator();
    }

    private static Iterable<List<Object>> failing() {
        return manyAndThen(() -> {
            throw new IllegalStateException("the query failed");
        });
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private void assertUntouched() throws IOException {
        assertThat(Files.readString(file)).isEqualTo(OLD);
        assertThat(files()).containsExactly(file);
        assertThat(OpenFiles.under(folder)).isEmpty();
    }

    @Test
    void replacesTheFileAndLeavesNothingElse() throws IOException {
        assertThat(saveNotes(file, MANY)).isEqualTo(MANY.size());
        assertThat(notes(file)).isEqualTo(MANY);
        assertThat(files()).containsExactly(file);
        assertThat(OpenFiles.under(folder)).isEmpty();
    }

    @Test
    void anExceptionInTheMiddleLosesNothing() throws IOException {
        assertThrows(IllegalStateException.class, () -> saveNotes(file, failing()));
        assertThrows(IllegalStateException.class, () -> saveNotes(folder.resolve("new.json.gz"), failing()));
        assertThat(failure(() -> saveNotes(file, manyAndThen(() -> row("\uD800")))))
                .contains("row 20001");
        assertUntouched();
    }

    @Test
    void aFailedSaveToAStreamDoesNotLookWhole() {
        for (String format : List.of("json", "cbor", "jsonl.gz")) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            Options options = new Options().format(format);
            assertThrows(IllegalStateException.class, () -> save(bytes, NOTE, options, failing()));
            assertThat(failure(() -> load(new ByteArrayInputStream(bytes.toByteArray()), NOTE, options)))
                    .contains("cut short");
        }
    }

    @Test
    void aFailedRenameLeavesNoDraft() throws IOException {
        Path target = folder.resolve("taken.json");
        try (RowWriter writer = new RowWriter(target, NOTE, new Options(), "Test.query")) {
            writer.write();
            Files.createDirectory(target);
            assertThat(failure(writer::commit)).contains("taken.json");
        }
        Files.delete(target);
        assertUntouched();
    }

    @Test
    void aFullDeviceIsReported() throws IOException {
        Path full = Path.of("/dev/full");
        assumeTrue(Files.isWritable(full));
        for (List<List<Object>> rows : List.of(ONE, MANY)) {
            for (String format : List.of("json", "yaml", "cbor", "jsonl.gz")) {
                assertThat(failure(() -> save(full, NOTE, new Options().format(format), rows)))
                        .contains("/dev/full: ");
            }
        }
        assertThat(OpenFiles.under(full)).isEmpty();
    }

    /** A limit on the size of files stands in for a full disk, which takes privileges to make. */
    @Test
    void runningOutOfRoomLosesNothing() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 200 && exec \"$@\"",
                        "sh",
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SaveMany.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(output).contains("MochiQueryException: Test.query: " + file + ": ");
        assertUntouched();
    }

    static final class SaveMany {
        private SaveMany() {}

        public static void main(String[] args) {
            saveNotes(args[0], MANY);
        }
    }

    @Test
    void writesThroughLinks() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.jsonl"), file.getFileName());
        Path outer = Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("sub")).resolve("outer.jsonl"), Path.of("../link.jsonl"));
        saveNotes(outer, ONE);
        assertThat(notes(file)).isEqualTo(ONE);
        assertThat(Files.isSymbolicLink(link) && Files.isSymbolicLink(outer)).isTrue();
    }

    @Test
    void aDanglingLinkGetsItsFile() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.jsonl"), Path.of("absent.jsonl"));
        saveNotes(link, ONE);
        assertThat(notes(folder.resolve("absent.jsonl"))).isEqualTo(ONE);
        assertThat(Files.isSymbolicLink(link)).isTrue();
    }

    @Test
    void aPathThatCannotBeWrittenSaysWhy() throws IOException {
        Path circle = Files.createSymbolicLink(folder.resolve("circle.json"), Path.of("circle.json"));
        assertThat(failure(() -> saveNotes(circle, ONE))).contains("circle.json: its links go round in a circle");
        Files.delete(circle);
        assertThat(failure(() -> saveNotes(folder.resolve("absent/a.json"), ONE)))
                .contains("a.json: there is no such file or folder");
        assertThat(failure(() -> saveNotes("a\0.json", ONE))).contains("this is not a path");
        assertThat(failure(() -> save(folder, NOTE, new Options().format("json"), ONE)))
                .contains(folder + ": ");
        assertUntouched();
    }

    @Test
    void keepsPermissionsAndHidesTheDraft() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw---x"));
        try (RowWriter writer = new RowWriter(file, NOTE, new Options(), "Test.query")) {
            writer.write();
            Path draft = files().stream()
                    .filter(each -> !each.equals(file))
                    .findFirst()
                    .orElseThrow();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(draft)))
                    .isEqualTo("rw-------");
            assertThat(Files.readString(file)).isEqualTo(OLD);
            writer.commit();
        }
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw---x");
    }

    @Test
    void aNewFileHasTheUsualPermissions() throws IOException {
        Path fresh = folder.resolve("n".repeat(249) + ".jsonl");
        saveNotes(fresh, ONE);
        assertThat(Files.getPosixFilePermissions(fresh)).isEqualTo(Files.getPosixFilePermissions(file));
    }

    @Test
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assumeTrue(!Files.isWritable(file), "root may write to any file");
        assertThat(failure(() -> saveNotes(file, ONE))).contains("permission is denied");
        assertUntouched();
    }

    @Test
    void rootKeepsTheOwner() throws IOException {
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root may give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 5678);
        saveNotes(file, ONE);
        assertThat(Files.readAttributes(file, "unix:uid,gid")).containsExactly("uid", 1234, "gid", 5678);
    }

    @Test
    void aCallersStreamIsFlushedAndLeftOpen() throws IOException {
        try (OutputStream bytes = new BufferedOutputStream(Files.newOutputStream(file));
                Writer text = Files.newBufferedWriter(folder.resolve("text.jsonl"))) {
            for (Object target : List.of(bytes, text, bytes, text)) {
                save(target, NOTE, new Options().format("jsonl"), ONE);
            }
            assertThat(notes(file)).hasSize(2);
            assertThat(notes(folder.resolve("text.jsonl"))).hasSize(2);
        }
    }
}
