package dev.mochiquery.tests.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The Eclipse compiler, with its default warnings. It reads and writes real files only. */
public final class Ecj extends Compiler {
    public Ecj() {
        withOptions("-17", "-encoding", "UTF-8", "-maxProblems", "100000");
    }

    @Override
    public Build compile(Map<String, String> sources) {
        try {
            Path folder = Files.createTempDirectory("ecj");
            try {
                return compile(write(sources, folder.resolve("in")), Files.createDirectory(folder.resolve("out")));
            } finally {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Build compile(List<File> sources, Path out) throws IOException {
        JavaCompiler ecj = new EclipseCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = ecj.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
            files.setLocation(StandardLocation.CLASS_PATH, classPath);
            files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(out.toFile()));
            files.setLocation(StandardLocation.SOURCE_OUTPUT, List.of(out.toFile()));
            StringWriter log = new StringWriter();
            JavaCompiler.CompilationTask task =
                    ecj.getTask(log, files, diagnostics, options, null, files.getJavaFileObjectsFromFiles(sources));
            task.setProcessors(processors);
            boolean succeeded = task.call();
            Build build = new Build(diagnostics.getDiagnostics(), read(out), libraries);
            if (!succeeded && build.succeeded()) {
                throw new AssertionError("The compiler failed with no message:\n" + log);
            }
            return build;
        }
    }

    private static List<File> write(Map<String, String> sources, Path folder) throws IOException {
        List<File> files = new ArrayList<>();
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = folder.resolve(source.getKey().replace('.', '/') + ".java");
            Files.createDirectories(file.getParent());
            files.add(Files.writeString(file, source.getValue()).toFile());
        }
        return files;
    }

    private static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> output = new HashMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                output.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        return output;
    }
}
