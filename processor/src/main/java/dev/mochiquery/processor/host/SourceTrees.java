package dev.mochiquery.processor.host;

import com.sun.source.util.Trees;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;

/** javac's view of source code. Other compilers have none. */
final class SourceTrees {
    private SourceTrees() {}

    static Optional<Trees> of(ProcessingEnvironment environment) {
        try {
            return Optional.of(Trees.instance(environment));
        } catch (IllegalArgumentException notJavac) {
            return Optional.empty();
        }
    }

    static boolean has(ProcessingEnvironment environment, Element element) {
        return of(environment).filter(trees -> trees.getTree(element) != null).isPresent();
    }
}
