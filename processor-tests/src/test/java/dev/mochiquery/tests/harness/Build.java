package dev.mochiquery.tests.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** What one run of a compiler said and made. */
public final class Build {
    private final List<Message> problems;
    private final List<String> notes;

    /** Generated sources and classes, by their paths. */
    private final Map<String, byte[]> files;

    private final ClassLoader loader;

    Build(List<Diagnostic<? extends JavaFileObject>> diagnostics, Map<String, byte[]> files, ClassLoader libraries) {
        problems = diagnostics.stream()
                .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
                .map(Message::of)
                .filter(message -> !isAboutOthersAnnotations(message))
                .toList();
        notes = diagnostics.stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.NOTE)
                .map(note -> Message.of(note).text())
                .toList();
        this.files = files;
        loader = new BuildClassLoader(files, libraries);
    }

    private static boolean isAboutOthersAnnotations(Message message) {
        return message.text().startsWith("No processor claimed")
                && !message.text().contains("dev.mochiquery");
    }

    public boolean succeeded() {
        return problems.stream().noneMatch(Message::isError);
    }

    /** The errors and warnings, ours and the compiler's, in the order reported. */
    public List<Message> problems() {
        return problems;
    }

    public List<String> notes() {
        return notes;
    }

    /** By class name. */
    public Map<String, String> generatedSources() {
        Map<String, String> sources = new TreeMap<>();
        files.forEach((path, bytes) -> {
            if (path.endsWith(".java")) {
                sources.put(path.replaceFirst("\\.java$", "").replace('/', '.'), new String(bytes, UTF_8));
            }
        });
        return sources;
    }

    public String generatedSource(String className) {
        return new String(file(className.replace('.', '/') + ".java"), UTF_8);
    }

    private byte[] file(String path) {
        byte[] bytes = files.get(path);
        if (bytes == null) {
            throw new AssertionError(path + " was not generated: " + problems);
        }
        return bytes;
    }

    /** The classes, in a file that lasts until the tests end. */
    public File jar() {
        try {
            File jar = Files.createTempFile("library", ".jar").toFile();
            jar.deleteOnExit();
            try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar.toPath()))) {
                for (String path : files.keySet()) {
                    if (path.endsWith(".class")) {
                        out.putNextEntry(new JarEntry(path));
                        out.write(file(path));
                    }
                }
            }
            return jar;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ClassLoader loader() {
        return loader;
    }

    public Class<?> load(String className) throws ClassNotFoundException {
        return loader.loadClass(className);
    }

    /** Calls the public method of that name, on a new instance unless it is static, and throws what it throws. */
    public Object call(String className, String methodName, Object... arguments) throws Throwable {
        Class<?> type = load(className);
        Method method = Arrays.stream(type.getMethods())
                .filter(each -> each.getName().equals(methodName))
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(className + "." + methodName));
        Object target = Modifier.isStatic(method.getModifiers())
                ? null
                : type.getConstructor().newInstance();
        // Spark finds a record's class through the thread.
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }
}
