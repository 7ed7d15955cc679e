package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A release, built from a git clone by the manual's command. */
@Tag("all-builds")
@DisabledOnOs(OS.WINDOWS)
class ReleaseIT {
    private static Repository released;

    /** The clone's origin is a commit of the files as they are now, so that it is they that are tested. */
    @BeforeAll
    static void cloneAndInstall() throws Exception {
        released = new Repository();
        Path origin = Checkout.copyTo(released.scratch("origin"));
        Path clone = released.scratch("a clone");
        Command.shell(origin, """
                        git init -q
                        git add .
                        git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm Snapshot
                        git clone -q "$URL" "$CLONE"
                        """)
                .withVariable("URL", origin.toUri().toString())
                .withVariable("CLONE", clone.toString())
                .succeeds();
        String arguments = Project.replaced(SetupPage.blocks("Install").get(0), "mvn ", "");
        released.maven(clone, arguments.strip().split(" ", -1))
                .with("-Prelease")
                .succeeds();
    }

    @AfterAll
    static void deleteIt() throws IOException {
        released.close();
    }

    @Test
    void aProjectCanUseIt(@TempDir Path folder) throws Exception {
        Project project = new Project(folder).withSources("shop").with("pom.xml", SetupPage.pom());
        released.maven(folder, "compile").succeeds();
        assertThat(project.run("target/classes", released)).isEqualTo(Project.SHOP_OUTPUT);
    }

    @ParameterizedTest
    @CsvSource({"annotations, MochiQuery", "runtime, MochiQueryException", "processor, MochiQueryProcessor"})
    void eachArtifactHasSourcesAndJavadoc(String artifact, String className) throws IOException {
        Jar sources = new Jar(released.file(artifact, "-sources.jar"));
        Jar javadoc = new Jar(released.file(artifact, "-javadoc.jar"));

        assertThat(sources.names("/" + className + ".java")).hasSize(1);
        assertThat(javadoc.names("/" + className + ".html")).isNotEmpty();
        assertThat(sources.text("META-INF/LICENSE")).contains("Apache License");
        assertThat(javadoc.text("META-INF/LICENSE")).contains("Apache License");
    }

    @Test
    void aBuildInAnotherFolderAndTimeZoneGivesTheSameBytes() throws Exception {
        try (Repository again = new Repository()) {
            Installed.installPublishedModules(again, Checkout.copyTo(again.scratch("elsewhere")))
                    .with("-Prelease")
                    .withVariable("TZ", "Pacific/Chatham")
                    .succeeds();

            assertThat(published(again)).containsExactlyElementsIn(published(released));
            for (Path file : published(again)) {
                assertWithMessage("The first byte that differs in %s", file)
                        .that(Files.mismatch(
                                again.group().resolve(file), released.group().resolve(file)))
                        .isEqualTo(-1);
            }
        }
    }

    private static List<Path> published(Repository repository) throws IOException {
        return Folders.filesIn(repository.group(), "").stream()
                .filter(file -> file.toString().matches(".*\\.(jar|pom)"))
                .map(repository.group()::relativize)
                .toList();
    }
}
