package dev.mochiquery.tests.harness;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import javax.tools.Diagnostic;

/** What one run of javac said and made. */
public final class Build {
    private final Compilation compilation;
    private final ClassLoader loader;

    Build(Compilation compilation) {
        this.compilation = compilation;
        loader = new BuildClassLoader(compilation);
    }

    public boolean succeeded() {
        return compilation.status() == Compilation.Status.SUCCESS;
    }

    /** The errors and warnings, ours and javac's, in the order reported. */
    public List<Message> problems() {
        return compilation.diagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
                .map(Message::of)
                .filter(message -> !isAboutOthersAnnotations(message))
                .toList();
    }

    private static boolean isAboutOthersAnnotations(Message message) {
        return message.text().startsWith("No processor claimed")
                && !message.text().contains("dev.mochiquery");
    }

    public List<String> notes() {
        return compilation.notes().stream().map(Message::of).map(Message::text).toList();
    }

    public String generatedSource(String className) {
        try {
            return compilation
                    .generatedSourceFile(className)
                    .orElseThrow(() -> new AssertionError(className + " was not generated"))
                    .getCharContent(false)
                    .toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
