package dev.mochiquery.tests.harness;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.mochiquery.processor.MochiQueryProcessor;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** One run of javac in memory, with the processor and every lint check. */
public final class Javac {
    private final List<String> options =
            new ArrayList<>(List.of("-Xlint:all,-path", "-Xmaxerrs", "100000", "-Xmaxwarns", "100000"));
    private final List<Processor> processors = new ArrayList<>(List.of(new MochiQueryProcessor()));
    private Compiler compiler = Compiler.javac();

    public Javac withOptions(String... more) {
        options.addAll(List.of(more));
        return this;
    }

    /** Adds a processor that runs after ours. */
    public Javac withProcessor(Processor processor) {
        processors.add(processor);
        return this;
    }

    /** Replaces the class path, which is otherwise the tests' own. */
    public Javac withClassPath(File... entries) {
        compiler = compiler.withClasspath(List.of(entries));
        return this;
    }

    public Build compile(String className, String source) {
        return compile(Map.of(className, source));
    }

    /** Compiles sources, given by their classes' qualified names. */
    public Build compile(Map<String, String> sources) {
        List<JavaFileObject> files = sources.entrySet().stream()
                .map(source -> JavaFileObjects.forSourceString(source.getKey(), source.getValue()))
                .toList();
        return new Build(
                compiler.withOptions(options).withProcessors(processors).compile(files));
    }
}
