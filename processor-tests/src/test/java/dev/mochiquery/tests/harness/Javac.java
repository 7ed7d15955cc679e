package dev.mochiquery.tests.harness;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** The running JDK's javac, in memory and with every lint check. */
public final class Javac extends Compiler {
    public Javac() {
        withOptions("--release", "17", "-Xlint:all,-path", "-Xmaxerrs", "100000", "-Xmaxwarns", "100000");
    }

    /** With Error Prone's default checks on generated code. */
    public static Compiler withErrorProne() {
        return new Javac()
                .withOptions(
                        "-XDcompilePolicy=simple",
                        "--should-stop=ifError=FLOW",
                        "-Xplugin:ErrorProne -XepExcludedPaths:(?!.*/SOURCE_OUTPUT/).*");
    }

    @Override
    public Build compile(Map<String, String> sources) {
        List<JavaFileObject> files = sources.entrySet().stream()
                .map(source -> sourceFile(source.getKey(), source.getValue()))
                .toList();
        Compilation compilation = com.google.testing.compile.Compiler.javac()
                .withClasspath(classPath)
                .withOptions(options)
                .withProcessors(processors)
                .compile(files);
        return new Build(compilation.diagnostics(), outputOf(compilation), libraries);
    }

    private static Map<String, byte[]> outputOf(Compilation compilation) {
        Map<String, byte[]> output = new HashMap<>();
        if (compilation.status() == Compilation.Status.SUCCESS) {
            for (JavaFileObject file : compilation.generatedFiles()) {
                try (InputStream in = file.openInputStream()) {
                    output.put(file.toUri().getPath().replaceFirst("/[A-Z_]+/", ""), in.readAllBytes());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return output;
    }

    /** Error Prone needs a file's URI to have a scheme, and those of Compile Testing have none. */
    private static JavaFileObject sourceFile(String className, String text) {
        return new SimpleJavaFileObject(
                URI.create("string:///" + className.replace('.', '/') + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }
}
