package dev.mochiquery.tests.large;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes of the package {@code large}, compiled into a directory so that their bytecode can be measured. */
record ClassFiles(Path directory) {
    /** Fails on a warning too. What was compiled before is on the class path. */
    void compile(String name, String source) throws IOException {
        Path file = Files.writeString(directory.resolve(name + ".java"), source);
        String classPath = directory + File.pathSeparator + System.getProperty("java.class.path");
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-Xlint:all,-path,-processing",
                        "-Werror",
                        "-encoding",
                        "UTF-8",
                        "-processor",
                        "dev.mochiquery.processor.MochiQueryProcessor",
                        "-cp",
                        classPath,
                        "-d",
                        directory.toString(),
                        file.toString());
        assertEquals(0, status, messages::toString);
    }

    /** Calls the class's static {@code run}. */
    Object run(String name) throws IOException, ReflectiveOperationException {
        URL[] path = {directory.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
            return loader.loadClass("large." + name).getMethod("run").invoke(null);
        }
    }

    /** The bytes of code in each method of an interface's implementation, and of the classes inside that. */
    Map<String, Integer> methodSizes(String name) throws IOException {
        Map<String, Integer> sizes = new TreeMap<>();
        try (var files = Files.newDirectoryStream(directory.resolve("large"), name + "Impl*.class")) {
            for (Path file : files) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                for (MethodNode method : type.methods) {
                    CodeSizeEvaluator size = new CodeSizeEvaluator(null);
                    method.accept(size);
                    sizes.put(type.name + "." + method.name + method.desc, size.getMaxSize());
                }
            }
        }
        return sizes;
    }
}
