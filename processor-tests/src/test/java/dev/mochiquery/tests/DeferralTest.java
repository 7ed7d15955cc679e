package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Compiler;
import dev.mochiquery.tests.harness.Javac;
import dev.mochiquery.tests.harness.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedSourceVersion;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A query may depend on what another processor has yet to generate. */
class DeferralTest {
    private static final String COMPILERS = "dev.mochiquery.tests.harness.Compiler#all";

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void waitsForARowType(Compiler compiler) throws Throwable {
        Build build = compile(compiler, """
                @MochiQuery("from x in xs select {id: x}") List<Late> rows(List<Long> xs);
                """);
        assertThat(build.problems()).isEmpty();
        assertThat(build.call("shop.ShopImpl", "rows", List.of(7L)).toString()).isEqualTo("[Late[id=7]]");
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void waitsForTheTypeOfAField(Compiler compiler) throws Throwable {
        Build build = compile(compiler, """
                record Holder(Late late) {}
                @MochiQuery("from h in hs select sum(h.late.id)") long total(List<Holder> hs);
                default long run() { return total(List.of(new Holder(new Late(7)))); }
                """);
        assertThat(build.problems()).isEmpty();
        assertThat(build.call("shop.ShopImpl", "run")).isEqualTo(7L);
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void waitsForTheTextOfAQuery(Compiler compiler) throws Throwable {
        Build build = compile(compiler, "@MochiQuery(Late.QUERY) long answer();");
        assertThat(build.problems()).isEmpty();
        assertThat(build.call("shop.ShopImpl", "answer")).isEqualTo(42L);
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void warnsOnceAboutAnInterfaceThatWaited(Compiler compiler) {
        Build build = compile(compiler, """
                record Holder(Late late) {}
                @MochiQuery("1") long first(int unused);
                @MochiQuery("h.late.id") long second(Holder h);
                """);
        assertThat(build.problems().stream().map(Message::code).toList()).containsExactly("unused-parameter");
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void checksAQueryOnceItsTypeIsThere(Compiler compiler) {
        Build build = compile(compiler, "@MochiQuery(\"late.idd\") long id(Late late);");
        assertThat(build.problems().stream().map(Message::code).toList()).containsExactly("unknown-field");
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void waitsForTheConstantsAndClassesInOtherAnnotations(Compiler compiler) throws Throwable {
        Build build = compile(compiler, """
                @MochiTable(index = Late.FIELD) record Item(long id) {}
                interface Sorts {
                    @MochiQuery("from i in items order by i.id") List<Item> all(@Sorted(by = Late.FIELD) List<Item> items);
                }
                interface Counts { @MochiQuery("len(items)") long size(@Unique(Late.FIELD) List<Item> items); }
                @MochiQueries(imports = Late.class) interface Names { @MochiQuery("Late.QUERY") String text(); }
                """);
        assertThat(build.problems()).isEmpty();
        assertThat(build.call("shop.Shop_NamesImpl", "text")).isEqualTo("6 * 7");
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void aMisplacedAnnotationDoesNotEndTheRoundsEarly(Compiler compiler) {
        Build build = compile(compiler, """
                @MochiRules("let one = 1") abstract class Wrong { @MochiQuery("1") abstract long one(); }
                @MochiRow @MochiQuery("{n: late.id}") Row row(Late late);
                """);
        assertThat(build.problems().stream().map(Message::code).toList())
                .containsExactly("bad-declaration", "bad-declaration");
    }

    @ParameterizedTest
    @MethodSource(COMPILERS)
    void anErrorInOneInterfaceLetsAnotherWait(Compiler compiler) {
        Build build = compile(compiler, """
                interface Other { @MochiQuery("missing") long wrong(); }
                @MochiQuery("late.id") long id(Late late);
                """);
        assertThat(build.problems().stream().map(Message::code).toList()).containsExactly("unknown-name");
    }

    @Test
    void anotherProcessorsErrorIsNotBlamedOnAnInterfaceThatWaits() {
        Build build = compile(new Javac().withProcessor(new Refuser()), "@MochiQuery(\"late.id\") long id(Late late);");
        assertThat(build.problems().toString()).contains("refused");
        assertThat(build.problems().stream().map(Message::code).toList()).doesNotContain("unresolved-type");
    }

    private static Build compile(Compiler compiler, String members) {
        return compiler.withProcessor(new LateWriter()).compile("shop.Shop", """
                package shop;
                import dev.mochiquery.*;
                import java.util.List;
                @SuppressWarnings("all") // Something for the other processor.
                public interface Shop { %s }
                """.formatted(members));
    }

    @SupportedAnnotationTypes("*")
    @SupportedSourceVersion(SourceVersion.RELEASE_17)
    private static final class Refuser extends AbstractProcessor {
        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, "refused");
            return false;
        }
    }

    /** Writes {@code Late} in its second round, so that one retry is not enough. */
    @SupportedAnnotationTypes("*")
    private static final class LateWriter extends AbstractProcessor {
        private int rounds;

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            rounds++;
            if (rounds == 1) {
                write("Early", "class Early {}");
            } else if (rounds == 2) {
                write("Late", """
                        public record Late(long id) { static final String QUERY = "6 * 7", FIELD = "id"; }
                        """);
            }
            return false;
        }

        private void write(String name, String declaration) {
            try (Writer out =
                    processingEnv.getFiler().createSourceFile("shop." + name).openWriter()) {
                out.write("package shop; " + declaration);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
