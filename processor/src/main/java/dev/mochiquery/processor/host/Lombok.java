package dev.mochiquery.processor.host;

import java.util.Collection;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.util.ElementFilter;

/** Lombok changes the classes of a round in place, and then starts another round, in which they are whole. */
public final class Lombok {
    private static final String PROCESSOR = "lombok/launch/AnnotationProcessorHider.class";

    private Lombok() {}

    /** Under ECJ it is no processor: it does its work as files are parsed, and no other round is sure to follow. */
    public static boolean isAtWork(Round round, RoundEnvironment sources) {
        return !round.isEclipse()
                && Lombok.class.getClassLoader().getResource(PROCESSOR) != null
                && isUsedIn(ElementFilter.typesIn(sources.getRootElements()));
    }

    private static boolean isUsedIn(Collection<? extends Element> elements) {
        return elements.stream().anyMatch(element -> isAnnotated(element) || isUsedIn(element.getEnclosedElements()));
    }

    private static boolean isAnnotated(Element element) {
        return element.getAnnotationMirrors().stream()
                .anyMatch(annotation -> Annotations.isFromPackage(annotation, "lombok"));
    }
}
