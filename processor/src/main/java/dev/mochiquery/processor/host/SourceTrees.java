package dev.mochiquery.processor.host;

import com.sun.source.util.Trees;
import java.lang.reflect.Field;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;

/** javac's view of source code. Other compilers have none. */
final class SourceTrees {
    private SourceTrees() {}

    static Optional<Trees> of(ProcessingEnvironment environment) {
        try {
            return Optional.of(Trees.instance(unwrapped(environment)));
        } catch (IllegalArgumentException | ReflectiveOperationException notJavac) {
            return Optional.empty();
        }
    }

    static boolean has(ProcessingEnvironment environment, Element element) {
        return of(environment).filter(trees -> trees.getTree(element) != null).isPresent();
    }

    static boolean isGradles(ProcessingEnvironment environment) {
        return environment.getClass().getName().startsWith("org.gradle.");
    }

    /** Gradle wraps javac's environment to watch what an incremental processor writes, and offers no way back to it. */
    private static ProcessingEnvironment unwrapped(ProcessingEnvironment environment)
            throws ReflectiveOperationException {
        if (!isGradles(environment)) {
            return environment;
        }
        Field delegate = environment.getClass().getDeclaredField("delegate");
        return delegate.trySetAccessible() && delegate.get(environment) instanceof ProcessingEnvironment inner
                ? unwrapped(inner)
                : environment;
    }
}
