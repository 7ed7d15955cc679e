package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A Maven project that follows the manual. */
@ExtendWith(Installed.class)
@DisabledOnOs(OS.WINDOWS)
class MavenIT {
    private static final String CLASSES = "target/classes";

    private final Repository repository;

    @TempDir
    Path folder;

    MavenIT(Repository repository) {
        this.repository = repository;
    }

    private Command compile() {
        return repository.maven(folder, "compile");
    }

    @Test
    void eachBuildFollowsTheEditBeforeIt() throws Exception {
        Project project = new Project(folder).withSources("shop").with("pom.xml", SetupPage.pom());
        assertThat(compile().succeeds()).doesNotContain("WARNING");
        assertThat(project.run(CLASSES, repository)).isEqualTo(Project.SHOP_OUTPUT);

        project.edit("Order", "int cents", "double cents");
        project.edit("Tax", "int gross(int net)", "double gross(double net)");
        project.edit("money/Rounding", "int down(int cents)", "double down(double cents)");
        project.edit("Shop", "long parallelTotal", "double parallelTotal");
        project.edit("Statistics", "Long extreme", "Double extreme");
        assertThat(compile().succeeds()).doesNotContain("WARNING");
        assertThat(project.run(CLASSES, repository))
                .containsAtLeast(
                        "taxed=[144.0, 300.0, 408.0]",
                        "spend=[Spend[name=Ada, cents=460.0, fee=5, note=null],"
                                + " Spend[name=Bo, cents=250.0, fee=5, note=once]]");

        project.edit("Address", "city", "town");
        String output = compile().fails();
        assertThat(output).contains("Shop.java:[11,61] [mochi:unknown-field] Address has no field 'city'.");
        assertThat(output).containsMatch("""
                from o in orders select o.customer.address.city
                 +\\^{4}
                """);

        project.edit("Shop", "address.city", "address.town");
        compile().succeeds();
        assertThat(project.run(CLASSES, repository)).contains("cities=[London, Oslo, London]");
    }

    @Test
    @Tag("all-builds")
    void theBomGivesBothArtifactsTheirVersion() throws Exception {
        String pom = Project.replaced(SetupPage.pom(), "<version>" + Checkout.VERSION + "</version>", "");
        pom = Project.replaced(pom, "<build>", SetupPage.blocks("The BOM").get(0) + "<build>");
        Project project = new Project(folder).withSources("shop").with("pom.xml", pom);

        compile().succeeds();

        assertThat(project.run(CLASSES, repository)).isEqualTo(Project.SHOP_OUTPUT);
    }
}
