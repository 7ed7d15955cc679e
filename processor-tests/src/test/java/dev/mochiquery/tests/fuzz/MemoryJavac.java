package dev.mochiquery.tests.fuzz;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs javac for its diagnostics alone: class files are generated, since that can fail too, and thrown away. */
final class MemoryJavac {
    /** The last option keeps an error in one class from hiding those in the others. */
    private static final List<String> LINT = List.of(
            "-proc:none",
            "-Xlint:all,-path",
            "-Xdiags:verbose",
            "-Xmaxerrs",
            "100000",
            "-Xmaxwarns",
            "100000",
            "--should-stop=ifError=FLOW");

    static final class Source extends SimpleJavaFileObject {
        final String content;

        Source(String className, String content) {
            super(URI.create("memory:/" + className + ".java"), Kind.SOURCE);
            this.content = content;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return content;
        }
    }

    private MemoryJavac() {}

    static List<Diagnostic<? extends JavaFileObject>> lint(List<Source> sources) {
        return run(sources, LINT, List.of());
    }

    static List<Diagnostic<? extends JavaFileObject>> process(Source source, Processor processor) {
        return run(List.of(source), List.of("-proc:only"), List.of(processor));
    }

    private static List<Diagnostic<? extends JavaFileObject>> run(
            List<Source> sources, List<String> options, List<Processor> processors) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (JavaFileManager files = new Discarding(compiler.getStandardFileManager(null, null, null))) {
            JavaCompiler.CompilationTask task = compiler.getTask(null, files, diagnostics, options, null, sources);
            task.setProcessors(processors);
            if (!task.call() && diagnostics.getDiagnostics().isEmpty()) {
                throw new IllegalStateException("javac failed without a diagnostic");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return diagnostics.getDiagnostics();
    }

    private static final class Discarding extends ForwardingJavaFileManager<JavaFileManager> {
        Discarding(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/discarded.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return OutputStream.nullOutputStream();
                }
            };
        }
    }
}
