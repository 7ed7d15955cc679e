package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Compiler;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Packages and libraries that a transcript cannot set up, under each compiler. */
class SurroundingsTest {
    private static final String COMPILERS = "dev.mochiquery.tests.harness.Compiler#all";
    private static final String BASE = """
        package library;
        public interface Base {
            @dev.mochiquery.MochiQuery("price * count") long total(long price, int count);
        }
        """;
    private static final String HEIR =
            "package shop; @dev.mochiquery.MochiQueries public interface Shop extends library.Base {}";

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void theUnnamedPackageMayHaveClassesNamedLikeOurs(Compiler compiler) throws Throwable {
        Build build = compiler.compile(Map.of(
                "List", "public record List(long id) {}",
                "String", "public class String {}",
                "Ints", "public record Ints(long id) {}",
                "TopRanking", "public record TopRanking(long id) {}",
                "Shop", """
                    import dev.mochiquery.*;
                    public interface Shop {
                        @MochiQuery("from l in lists order by l.id * 2 desc limit 1 select {id: Ints {id: l.id + 1}.id}")
                        java.util.List<TopRanking> top(List[] lists);

                        @MochiRow @MochiQuery("{all: lists, text: str(len(lists))}")
                        Row row(java.util.List<List> lists);

                        default Object run() {
                            return top(new List[] {new List(1), new List(2)}) + " " + row(java.util.List.of());
                        }
                    }
                    """));

        assertThat(build.problems()).isEmpty();
        assertThat(build.call("ShopImpl", "run")).isEqualTo("[TopRanking[id=3]] Row[all=[], text=0]");
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void generatedFilesAreAsciiWhateverTheNames(Compiler compiler) throws Throwable {
        Build build = compiler.compile("shop.Shop", """
            package shop;
            public interface Shop {
                record Größe(long 値) {}
                @dev.mochiquery.MochiRow
                @dev.mochiquery.MochiQuery("from 𝑥 in [Größe {値: é}] select {größe: 𝑥, ñ: 'ñ'}")
                java.util.List<Row> größen(long é);
            }
            """);

        assertThat(build.problems()).isEmpty();
        assertThat(build.call("shop.ShopImpl", "größen", 2L).toString()).isEqualTo("[Row[größe=Größe[値=2], ñ=ñ]]");
        assertThat(US_ASCII.newEncoder().canEncode(build.generatedSources().toString()))
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void aLibraryBuiltWithoutTheProcessorNeedsItsParameterNames(Compiler compiler) {
        Build library = new Javac().withoutProcessors().compile("library.Base", BASE);

        Build build = compiler.withLibrary(library).compile("shop.Shop", HEIR);

        assertThat(build.problems().stream().map(Message::code).toList()).containsExactly("bad-declaration");
        assertThat(build.problems().get(0).file()).endsWith("Shop.java");
        assertThat(build.problems().get(0).text()).containsMatch("(?s)'total' .* -parameters.*library.Base.total");
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void aLibraryThatKeptThemNeedsNothingElse(Compiler compiler) throws Throwable {
        Build library =
                new Javac().withoutProcessors().withOptions("-parameters").compile("library.Base", BASE);

        Build build = compiler.withLibrary(library).compile("shop.Shop", HEIR);

        assertThat(build.call("shop.ShopImpl", "total", 5L, 3)).isEqualTo(15L);
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void aConstructorIsFilledByTheNamesInItsDebugInformation(Compiler compiler) throws Throwable {
        Build library = new Javac().withOptions("-g").compile("library.Range", """
            package library;
            public class Range {
                private final long length;
                public Range(long to, int from) { long difference = to - from; length = difference; }
                public long getLength() { return length; }
            }
            """);

        Build build = compiler.withLibrary(library).compile("shop.Shop", """
            package shop;
            @dev.mochiquery.MochiQueries(imports = library.Range.class)
            public interface Shop { @dev.mochiquery.MochiQuery("Range {from: 1, to: 5}.length") long length(); }
            """);

        assertThat(build.call("shop.ShopImpl", "length")).isEqualTo(4L);
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void aLibrarysPackageMayBeNullMarked(Compiler compiler) {
        Build library = new Javac()
                .compile(Map.of(
                        "library.package-info", "@org.jspecify.annotations.NullMarked package library;",
                        "library.Named", "package library; public record Named(String name) {}"));

        Build build = compiler.withLibrary(library).compile("shop.Shop", """
            package shop;
            interface Shop { @dev.mochiquery.MochiQuery("{name: first(names)}") library.Named first(String[] names); }
            """);

        assertThat(build.problems().stream().map(Message::code).toList()).containsExactly("optional-value");
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void aSourceWinsOverItsStaleClassFile(Compiler compiler) throws Throwable {
        Build stale = new Javac().compile("shop.Row", """
            package shop;
            public record Row(@org.jspecify.annotations.Nullable Long id) {}
            """);

        Build build = compiler.withLibrary(stale)
                .compile(
                        Map.of(
                                "shop.Row", "package shop; public record Row(Long id) {}",
                                "shop.Shop",
                                        "package shop; interface Shop { @dev.mochiquery.MochiQuery(\"r.id\") long id(Row r); }"));

        assertThat(build.problems()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void aClassFileAndItsSourceGiveTheSameCode(Compiler compiler) {
        Build whole = new Javac().compile(Map.of("library.Base", BASE, "shop.Shop", HEIR));

        Build apart =
                compiler.withLibrary(new Javac().compile("library.Base", BASE)).compile("shop.Shop", HEIR);

        assertThat(apart.generatedSource("shop.ShopImpl")).isEqualTo(whole.generatedSource("shop.ShopImpl"));
    }
}
