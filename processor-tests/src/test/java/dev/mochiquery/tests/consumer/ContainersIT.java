package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real containers find and inject the generated classes. Each has a Maven project with no other container in it. */
@Tag("all-builds")
@ExtendWith(Installed.class)
@DisabledOnOs(OS.WINDOWS)
class ContainersIT {
    enum ChosenBy {
        ANNOTATION,
        OPTION
    }

    private final Repository repository;
    private final Project project;
    private String pom = SetupPage.pom();

    ContainersIT(Repository repository, @TempDir Path folder) throws IOException {
        this.repository = repository;
        project = new Project(folder).withSources("beans");
    }

    @ParameterizedTest
    @EnumSource
    void spring(ChosenBy way) throws Exception {
        choose("spring", way);
        add("dependencies", "dependency", "org.springframework:spring-context:7.0.11");

        assertThat(run("spring")).contains("Spring: total=6 size=3 shared=true");
    }

    /** An empty beans.xml means the default discovery, which is of annotated classes only. */
    @ParameterizedTest
    @EnumSource
    void weld(ChosenBy way) throws Exception {
        choose("jakarta", way);
        add("dependencies", "dependency", "org.jboss.weld.se:weld-se-core:6.0.4.Final");
        project.with("src/main/resources/META-INF/beans.xml", "");

        assertThat(run("weld")).contains("Weld: total=6 size=3 shared=true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jakarta.inject:jakarta.inject-api:2.0.1", "jakarta.enterprise:jakarta.enterprise.cdi-api:4.1.0"
            })
    void guiceAndDaggerWithAndWithoutCdiToHand(String api) throws Exception {
        choose("jakarta", ChosenBy.OPTION);
        add("dependencies", "dependency", api);
        add("dependencies", "dependency", "com.google.inject:guice:7.0.0");
        add("dependencies", "dependency", "com.google.dagger:dagger:2.60.1");
        add("annotationProcessorPaths", "path", "com.google.dagger:dagger-compiler:2.60.1");

        assertThat(run("guice-and-dagger"))
                .containsAtLeast("Guice: total=6 shared=true", "Dagger: total=6 shared=true");
    }

    private void choose(String model, ChosenBy way) throws IOException {
        if (way == ChosenBy.OPTION) {
            append("configuration", "<compilerArgs><arg>-Amochi.componentModel=" + model + "</arg></compilerArgs>");
        } else {
            for (String name : List.of("Totals", "Sizes")) {
                project.edit(name, "@MochiQueries", "@MochiQueries(componentModel = \"" + model + "\")");
            }
        }
    }

    private void add(String list, String tag, String coordinates) {
        String artifact = "<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
                .formatted((Object[]) coordinates.split(":", -1));
        append(list, "<" + tag + ">" + artifact + "</" + tag + ">");
    }

    private void append(String parent, String xml) {
        pom = Project.replaced(pom, "</" + parent + ">", xml + "</" + parent + ">");
    }

    private List<String> run(String sources) throws Exception {
        project.withSources(sources).with("pom.xml", pom);
        return repository
                .maven(project.root(), "compile", "org.codehaus.mojo:exec-maven-plugin:3.6.4:exec")
                .with("-Dexec.executable=java", "-Dexec.args=-cp %classpath shop.Main")
                .succeeds()
                .lines()
                .toList();
    }
}
