package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The manual's commands for the class path and the module path, on the jars that this build has just made. */
@DisabledOnOs(OS.WINDOWS)
class JavacIT {
    private Project project;

    @BeforeEach
    void copySources(@TempDir Path folder) throws IOException {
        project = new Project(folder).withSources("shop");
    }

    @Test
    void theClassPath() throws Exception {
        assertRunsWithoutWarnings(SetupPage.blocks("Plain javac").get(1));
    }

    @Test
    void theModulePath() throws Exception {
        declareModule("");
        assertRunsWithoutWarnings(moduleCommands());
        assertThat(generatedRow()).doesNotContain("@Nullable");
    }

    @Test
    void aModuleWithTheProcessorOnThePlainProcessorPath() throws Exception {
        declareModule("");
        assertRunsWithoutWarnings(Project.replaced(moduleCommands(), "--processor-module-path", "--processor-path"));
    }

    @Test
    void aModuleThatReadsJSpecifyGetsItsAnnotations() throws Exception {
        declareModule("requires static org.jspecify;");
        assertRunsWithoutWarnings(addJSpecify() + moduleCommands());
        assertThat(generatedRow()).contains("@Nullable String note");
    }

    @Test
    void aModuleThatDoesNotReadJSpecifyIsUnharmedByIt() throws Exception {
        declareModule("");
        assertRunsWithoutWarnings(addJSpecify() + moduleCommands());
        assertThat(generatedRow()).doesNotContain("@Nullable");
    }

    /** The package is exported, because javac has more warnings for such a one. */
    private void declareModule(String directives) throws IOException {
        project.with(
                "src/main/java/module-info.java",
                "module shop { requires dev.mochiquery.runtime; exports shop; " + directives + " }");
    }

    private static String moduleCommands() throws IOException {
        return SetupPage.blocks("The module path").get(0);
    }

    private static String addJSpecify() throws Exception {
        Path jar = Path.of(Nullable.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return "LIBS=$LIBS:'" + jar + "'\n";
    }

    private String generatedRow() throws IOException {
        return Files.readString(project.root().resolve("out/shop/Spend.java"));
    }

    private void assertRunsWithoutWarnings(String commands) throws Exception {
        String variables = Project.replaced(
                SetupPage.blocks("Plain javac").get(0), "path/to/mochi-query", "'" + Checkout.ROOT + "'");
        String strict = Project.replaced(commands, "javac ", "javac -Xlint:all -Werror ");

        String output = Command.shell(project.root(), variables + strict).succeeds();

        assertThat(output.lines().toList()).isEqualTo(Project.SHOP_OUTPUT);
    }
}
