package dev.mochiquery.processor.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.StandardLocation;

/**
 * Keeps what only an interface's source says from one Gradle build to the next. When only what an implementation depends
 * on has changed, Gradle deletes it and passes the interface as a class file. The notes depend on the interface alone, so
 * they stay. They are a file among the generated sources, with lines like these:
 *
 * <pre>
 * constants shop.Texts
 * top(java.util.List,int) orders n
 * </pre>
 */
public final class GradleNotes {
    private static final String CONSTANTS = "constants";

    private final Round round;

    public GradleNotes(Round round) {
        this.round = round;
    }

    /** Does nothing in any other build. */
    public void save(TypeElement owner) throws IOException {
        if (!round.isGradle() || !round.hasSource(owner)) {
            return;
        }
        StringBuilder text = new StringBuilder(CONSTANTS);
        constantHolders(owner).forEach(name -> text.append(' ').append(name));
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            text.append('\n').append(round.erasedSignatureOf(method));
            method.getParameters().forEach(parameter -> text.append(' ').append(parameter.getSimpleName()));
        }
        ClassName name = ClassName.get(owner);
        try (OutputStream out = round.filer()
                .createResource(StandardLocation.SOURCE_OUTPUT, name.packageName(), fileOf(name), owner)
                .openOutputStream()) {
            out.write(text.append('\n').toString().getBytes(UTF_8));
        }
    }

    /** Empty unless an earlier build of this Gradle project compiled the method. */
    Optional<List<String>> parameterNames(ExecutableElement method) {
        return round.isGradle() ? read(Round.ownerOf(method), round.erasedSignatureOf(method)) : Optional.empty();
    }

    /**
     * The classes whose constants the interface's annotations use. After an edit to one, Gradle compiles the interface
     * again, but not its heirs or the users of its rows. Other builds get none, since only javac can tell.
     */
    List<String> constantHolders(TypeElement owner) {
        if (!round.isGradle()) {
            return List.of();
        }
        return round.hasSource(owner)
                ? ConstantHolders.of(SourceTrees.of(round.environment).orElseThrow(), owner)
                : read(owner, CONSTANTS).orElse(List.of());
    }

    private Optional<List<String>> read(TypeElement owner, String key) {
        ClassName name = ClassName.get(owner);
        try (InputStream in = round.filer()
                .getResource(StandardLocation.SOURCE_OUTPUT, name.packageName(), fileOf(name))
                .openInputStream()) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> List.of(line.split(" ", -1)))
                    .filter(words -> words.get(0).equals(key))
                    .map(words -> words.subList(1, words.size()))
                    .findFirst();
        } catch (IOException fromAnotherProject) {
            return Optional.empty();
        }
    }

    private static String fileOf(ClassName owner) {
        return String.join(".", owner.simpleNames()) + ".mochi-notes";
    }
}
