package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A Gradle project that follows the manual. Each test builds it, edits it, and builds it again incrementally. */
@Tag("all-builds")
@ExtendWith(Installed.class)
@DisabledOnOs(OS.WINDOWS)
class GradleIT {
    private static final String CLASSES = "build/classes/java/main";
    private static final String STRICT = """
            tasks.withType<JavaCompile> { options.compilerArgs.addAll(listOf("-Xlint:all", "-Werror")) }
            """;

    private final Repository repository;
    private Project project;

    GradleIT(Repository repository) {
        this.repository = repository;
    }

    @BeforeEach
    void buildOnce(@TempDir Path folder) throws Exception {
        project = new Project(folder)
                .withSources("shop")
                .with("settings.gradle.kts", "")
                .with("build.gradle.kts", SetupPage.blocks("Gradle").get(0) + STRICT);
        compile().succeeds();
    }

    @AfterAll
    static void stopTheDaemon(Repository repository) throws Exception {
        gradle(repository, repository.group()).with("--stop").succeeds();
    }

    @Test
    void anUnrelatedEditRecompilesNothingElse() throws Exception {
        assertThat(run()).isEqualTo(Project.SHOP_OUTPUT);
        project.edit("Unrelated", "hello", "goodbye");
        assertThat(rebuild()).containsExactly("Unrelated");
    }

    @Test
    void aRecordInTheSignature() throws Exception {
        project.edit("Order", "long id", "int id");
        assertThat(rebuild()).contains("ShopImpl");
        assertThat(run()).isEqualTo(Project.SHOP_OUTPUT);
    }

    @Test
    void aRecordThatOnlyAFieldLeadsToFailsInsideTheString() throws Exception {
        project.edit("Address", "city", "town");
        assertThat(compile().fails()).contains("""
                Shop.java:11: error: [mochi:unknown-field] Address has no field 'city'.
                    @MochiQuery("from o in orders select o.customer.address.city")
                                                                            ^
                """);

        project.edit("Shop", "address.city", "address.town");
        rebuild();
        assertThat(run()).isEqualTo(Project.SHOP_OUTPUT);
    }

    @Test
    void aClassInImports() throws Exception {
        project.edit("money/Rounding", "int down", "double down");
        assertThat(rebuild()).doesNotContain("ReportsImpl");
        assertThat(run()).contains("rounded=[100.0, 200.0, 300.0]");
    }

    /** Here Gradle gives the processor the interface's class file, and not its source. */
    @Test
    void aStaticMethodThatOnlyTheTextNames() throws Exception {
        project.edit("Tax", "int gross", "double gross");
        assertThat(rebuild()).containsNoneOf("Shop", "ReportsImpl");
        assertThat(run()).contains("taxed=[144.0, 300.0, 408.0]");

        project.edit("Tax", "double gross", "int gross");
        rebuild();
        assertThat(run()).isEqualTo(Project.SHOP_OUTPUT);

        // The class that was generated without the source still knows of the constant.
        project.edit("Texts", "> 200", "< 200");
        rebuild();
        assertThat(run()).contains("large=[1]");
    }

    @Test
    void anEnumThatOnlyTheTextNames() throws Exception {
        project.edit("Tier", "GOLD", "GILT");
        String output = compile().fails();
        assertThat(output).contains("[mochi:unknown-field] Tier has no field 'GOLD'.");
        assertThat(output).contains("At line 1, column 6 of the query");
        assertThat(output).contains("Shop.tier");
    }

    /** Its value is copied into the generated code, which then has no other trace of the class. */
    @Test
    void aConstantThatOnlyTheTextNames() throws Exception {
        project.edit("Limits", "300", "200");
        rebuild();
        assertThat(run()).contains("overLimit=[2, 3]");
    }

    @Test
    void aConstantThatHoldsTheText() throws Exception {
        project.edit("Texts", "> 200", "< 200");
        assertThat(rebuild()).doesNotContain("ReportsImpl");
        assertThat(run()).contains("large=[1]");

        project.edit("RowTexts", "Fees.flat()", "'free'");
        rebuild();
        assertThat(run()).contains("fee=free");
    }

    @Test
    void aGeneratedRowFollowsItsQueryAndGoesWithIt() throws Exception {
        project.edit("Reports", "name: g.key", "buyer: g.key");
        assertThat(rebuild()).doesNotContain("ShopImpl");
        assertThat(String.join("\n", run())).contains("Spend[buyer=Ada,");

        project.edit("Reports", "List<Spend>", "List<Outlay>");
        rebuild();
        assertThat(String.join("\n", run())).contains("Outlay[buyer=Ada,");
        assertThat(Folders.filesIn(project.root(), "/Spend.java")).isEmpty();
        assertThat(Folders.filesIn(project.root(), "/Spend.class")).isEmpty();
    }

    @Test
    void aGeneratedRowAndItsUsersFollowAClassThatOnlyTheTextNames() throws Exception {
        project.edit("Fees", "int flat", "double flat");
        rebuild();
        assertThat(run()).contains("fee=5.0");

        project.edit("Discounts", "3", "4");
        rebuild();
        assertThat(run()).contains("discount=4");
    }

    @Test
    void aTableAndItsQueriesFollowTheRecord() throws Exception {
        project.edit("Item", "int units", "double units");
        assertThat(rebuild()).containsAtLeast("ItemTable", "StockImpl");
        assertThat(run()).contains("units=5.0");

        // No signature of the table's changes, but the query must stop asking for the index.
        project.edit("Item", "(index = \"sku\")", "");
        assertThat(rebuild()).doesNotContain("ShopImpl");
        assertThat(run()).contains("units=5.0");

        project.edit("Stock", "i.sku == sku", "i.sku != sku");
        assertThat(rebuild()).doesNotContain("ItemTable");
        assertThat(run()).contains("units=2.0");
    }

    @Test
    void anInheritedQueryFollowsEitherInterface() throws Exception {
        project.edit("Statistics", "max(", "min(");
        assertThat(rebuild()).containsExactly("Statistics", "StatisticsImpl", "Main");
        assertThat(run()).containsAtLeast("inherited=3", "own=120");

        project.edit("counts/Counts", "Hidden.ABOVE", "Hidden.ABOVE + \" * 10\"");
        assertThat(rebuild()).containsExactly("Counts", "CountsImpl", "Statistics", "StatisticsImpl", "Main");
        assertThat(run()).contains("inherited=30");
    }

    /** The first edit has the heir generated from its parents' class files, which do not show their constants. */
    @Test
    void anHeirFollowsTheConstantsThatHoldItsParentsText() throws Exception {
        project.edit("Statistics", "max(", "min(");
        rebuild();

        project.edit("RuleTexts", "= 0", "= 1");
        rebuild();
        assertThat(run()).contains("own=121");

        project.edit("counts/Hidden", "> least", "> 2 * least");
        rebuild();
        assertThat(run()).contains("inherited=2");
    }

    /** A home of its own keeps the user's daemons and caches out of it. */
    private static Command gradle(Repository repository, Path folder) {
        return new Command(folder, "gradle", "--offline", "--console=plain", repository.option())
                .with("-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .withVariable("GRADLE_USER_HOME", repository.scratch("gradle").toString());
    }

    private Command compile() {
        return gradle(repository, project.root()).with("--info", "compileJava");
    }

    private List<String> run() throws Exception {
        return project.run(CLASSES, repository);
    }

    /** Returns the top-level classes that were compiled again. */
    private Set<String> rebuild() throws Exception {
        Map<Path, FileTime> before = classFiles();
        String output = compile().succeeds();
        assertThat(output).contains("Incremental compilation of");
        assertThat(output).doesNotContain("Full recompilation is required");
        return classFiles().entrySet().stream()
                .filter(file -> !file.getValue().equals(before.get(file.getKey())))
                .map(file -> file.getKey().getFileName().toString().replaceFirst("[$.].*", ""))
                .collect(Collectors.toSet());
    }

    private Map<Path, FileTime> classFiles() throws IOException {
        Map<Path, FileTime> times = new HashMap<>();
        for (Path file : Folders.filesIn(project.root().resolve(CLASSES), ".class")) {
            times.put(file, Files.getLastModifiedTime(file));
        }
        return times;
    }
}
