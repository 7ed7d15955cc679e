package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.processor.MochiQueryProcessor;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The build around a query: options, the class path, and the class that comes out. */
class SetupTest {
    private static final String SHOP = """
            package shop;
            import dev.mochiquery.MochiQuery;
            import java.util.List;
            public interface Shop {
                @MochiQuery("from a in xs join b in xs on a == b order by a limit 3 select a")
                List<Long> pairs(List<Long> xs);
            }
            """;

    @Test
    void explainPrintsThePlanThatTheJavadocShows() {
        Build build = new Javac().withOptions("-Amochi.explain=true").compile("shop.Shop", SHOP);
        assertThat(build.problems()).isEmpty();
        assertThat(build.notes()).hasSize(1);
        List<String> lines = build.notes().get(0).lines().toList();
        assertThat(lines.get(0)).contains("Shop.pairs");
        assertThat(build.notes().get(0)).ignoringCase().contains("hash join");
        for (String step : lines.subList(1, lines.size())) {
            assertThat(build.generatedSource("shop.ShopImpl")).contains(step.strip());
        }
    }

    @Test
    void aBuildIsSilentWithoutExplain() {
        Build build = new Javac().withOptions("-Werror").compile("shop.Shop", SHOP);
        assertThat(build.succeeded()).isTrue();
        assertThat(build.notes()).isEmpty();
    }

    @Test
    void aFlagNeedsNoValueAndTakesOnlyTrueOrFalse() {
        Build build = new Javac()
                .withOptions("-Amochi.explain", "-Amochi.optimise=no")
                .compile("shop.Shop", SHOP);
        assertThat(build.notes()).hasSize(1);
        assertThat(build.problems().stream().map(Message::text).toList())
                .containsExactly("[mochi:bad-declaration] -Amochi.optimise must be true or false.");
    }

    @Test
    void aRowThatCannotBeWrittenSaysSo(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Shop.java"), """
                package shop;
                import dev.mochiquery.*;
                interface Shop { @MochiRow @MochiQuery("{n: 1}") Row row(); }
                """);
        Path out = Files.createDirectory(folder.resolve("out"));
        Files.writeString(out.resolve("shop"), "A file stands where the package's folder would be.");
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter log = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            JavaCompiler.CompilationTask task = javac.getTask(
                    log, files, null, List.of("-d", out.toString()), null, files.getJavaFileObjects(source));
            task.setProcessors(List.of(new MochiQueryProcessor()));
            assertThat(task.call()).isFalse();
        }
        assertThat(log.toString()).contains("Cannot write the code for shop.Shop");
        assertThat(log.toString()).doesNotContain("unresolved-type");
    }

    @Test
    void aMissingRuntimeIsOneErrorWithItsCoordinates() throws URISyntaxException {
        File annotations = new File(MochiQuery.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<Message> problems = new Javac()
                .withClassPath(annotations)
                .compile("shop.Shop", SHOP)
                .problems();
        assertThat(problems.stream().map(Message::code).toList()).containsExactly("missing-artifact");
        assertThat(problems.get(0).text()).contains("dev.mochiquery:mochi-query-runtime");
    }

    @Test
    void theImplementationIsFinalAndStateless() throws ReflectiveOperationException {
        Class<?> type = new Javac().compile("shop.Shop", SHOP).load("shop.ShopImpl");
        assertThat(Modifier.isFinal(type.getModifiers())).isTrue();
        assertThat(type.getConstructors()).hasLength(1);
        assertThat(List.of(type.getDeclaredFields()).stream()
                        .filter(field ->
                                !Modifier.isStatic(field.getModifiers()) || !Modifier.isFinal(field.getModifiers()))
                        .toList())
                .isEmpty();
    }

    @Test
    void aNestedInterfaceInTheUnnamedPackageIsNamedAfterItsOuterClass() throws Throwable {
        Build build = new Javac().compile("Outer", """
                public class Outer { public interface Shop { @dev.mochiquery.MochiQuery("6 * 7") long answer(); } }
                """);
        assertThat(build.problems()).isEmpty();
        assertThat(build.call("Outer_ShopImpl", "answer")).isEqualTo(42L);
    }

    @Test
    void anErrorInAConstantOfAnotherFilePointsThere() {
        String texts = "package shop;\nclass Texts {\n static final String SUM = \"1 + missing\"; }";
        String shop = "package shop; interface Shop { @dev.mochiquery.MochiQuery(Texts.SUM) long sum(); }";
        List<Message> problems = new Javac()
                .compile(Map.of("shop.Texts", texts, "shop.Shop", shop))
                .problems();
        assertThat(problems).hasSize(1);
        assertThat(problems.get(0).file()).endsWith("Texts.java");
        assertThat(problems.get(0).line()).isEqualTo(3);
        assertThat(problems.get(0).offset()).isEqualTo(texts.indexOf("missing"));
    }
}
