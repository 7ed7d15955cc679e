package dev.mochiquery.tests.harness;

import dev.mochiquery.processor.MochiQueryProcessor;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Named;

/** One run of a Java compiler with the processor. */
public abstract class Compiler {
    final List<String> options = new ArrayList<>();
    final List<Processor> processors = new ArrayList<>(List.of(new MochiQueryProcessor()));
    final List<File> classPath =
            new ArrayList<>(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .map(File::new)
                    .filter(File::exists)
                    .toList());

    /** Loads what is on the class path. */
    ClassLoader libraries = Compiler.class.getClassLoader();

    /** For a parameterized test. */
    public static List<Named<Compiler>> all() {
        return List.of(Named.of("javac", new Javac()), Named.of("ECJ", new Ecj()));
    }

    public Compiler withOptions(String... more) {
        options.addAll(List.of(more));
        return this;
    }

    /** Adds a processor that runs after ours. */
    public Compiler withProcessor(Processor processor) {
        processors.add(processor);
        return this;
    }

    /** Adds a processor that runs before ours. */
    public Compiler withFirstProcessor(Processor processor) {
        processors.add(0, processor);
        return this;
    }

    /** Leaves the processor out, as a library that only declares queries may. */
    public Compiler withoutProcessors() {
        processors.clear();
        return withOptions("-proc:none");
    }

    /** Replaces the class path, which is otherwise the tests' own. */
    public Compiler withClassPath(File... entries) {
        classPath.clear();
        classPath.addAll(List.of(entries));
        return this;
    }

    /** Puts the classes of an earlier build on the class path, as a jar. */
    public Compiler withLibrary(Build library) {
        classPath.add(library.jar());
        libraries = library.loader();
        return this;
    }

    public Build compile(String className, String source) {
        return compile(Map.of(className, source));
    }

    /** Compiles sources, given by their classes' qualified names. */
    public abstract Build compile(Map<String, String> sources);
}
