package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The poms and jars that {@code mvn install} publishes. */
@ExtendWith(Installed.class)
@DisabledOnOs(OS.WINDOWS)
class PublishedIT {
    private final Repository repository;

    PublishedIT(Repository repository) {
        this.repository = repository;
    }

    @Test
    void theBomManagesEveryJarAndNothingElse() throws IOException {
        String bom = Files.readString(repository.file("bom", ".pom"));
        List<String> jars = Folders.filesIn(repository.group(), ".jar").stream()
                .map(jar -> jar.getParent().getParent().getFileName().toString())
                .toList();

        assertThat(bom).doesNotContain("<parent>");
        assertThat(found("<dependency>\\s*<groupId>.*</groupId>\\s*<artifactId>(.*)</artifactId>", bom))
                .containsExactlyElementsIn(jars);
    }

    @Test
    void everyPomAndJarHasTheLicence() throws IOException {
        assertThat(Files.readString(repository.file("parent", ".pom"))).contains("<name>Apache-2.0</name>");
        assertThat(Files.readString(repository.file("bom", ".pom"))).contains("<name>Apache-2.0</name>");
        for (Path jar : Folders.filesIn(repository.group(), ".jar")) {
            assertWithMessage(jar.toString())
                    .that(new Jar(jar).text("META-INF/LICENSE"))
                    .isEqualTo(Files.readString(Checkout.ROOT.resolve("LICENSE")));
        }
    }

    @Test
    void whatTheProcessorBundlesIsRelocatedAndCredited() throws IOException {
        Jar processor = new Jar(repository.file("processor", ".jar"));
        String classes = String.join("\n", processor.names(".class"));

        assertThat(found("(?m)^(\\w+/\\w+/\\w+)", classes)).containsExactly("dev/mochiquery/processor");
        assertThat(found("/shaded/(\\w+)/", classes))
                .containsExactlyElementsIn(found("processor\\.shaded\\.(\\w+)", processor.text("META-INF/NOTICE")));
    }

    @ParameterizedTest
    @CsvSource({"annotations, dev.mochiquery", "runtime, dev.mochiquery.runtime", "processor, dev.mochiquery.processor"
    })
    void eachJarNamesItsModule(String artifact, String module) {
        assertThat(ModuleFinder.of(repository.file(artifact, ".jar")).find(module))
                .isPresent();
    }

    @Test
    void theRuntimeUsesOnlyJavaBase() throws Exception {
        // JSpecify's annotations are in the class files, but a JVM does not need their classes.
        String uses = Command.jdkTool(repository.group(), "jdeps")
                .with("-verbose:class", "-filter:archive", "--multi-release", "base")
                .with("--module-path", repository.runtimePath())
                .with(repository.file("runtime", ".jar").toString())
                .succeeds();

        assertThat(found("(?m)^ +\\S+ +-> +(?!org\\.jspecify\\.annotations\\.)\\S+ +(.+)$", uses))
                .containsExactly("java.base");
    }

    @Test
    void aUserOfBothArtifactsGetsNoOtherLibrary(@TempDir Path folder) throws Exception {
        String processor = """
                <dependency>
                  <groupId>dev.mochiquery</groupId><artifactId>mochi-query-processor</artifactId><version>%s</version>
                </dependency>
                """.formatted(Checkout.VERSION);
        new Project(folder)
                .with("pom.xml", Project.replaced(SetupPage.pom(), "</dependencies>", processor + "</dependencies>"));

        String classPath = repository
                .maven(folder, "-q", "org.codehaus.mojo:exec-maven-plugin:3.6.4:exec")
                .with("-Dexec.executable=echo", "-Dexec.args=%classpath")
                .succeeds();

        assertThat(found("([^/]+)/[^/]+/[^/]+\\.jar", classPath))
                .containsExactly("mochi-query-runtime", "mochi-query-annotations", "mochi-query-processor");
    }

    /** The distinct values of the pattern's group. */
    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }
}
