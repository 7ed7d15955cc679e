package dev.mochiquery.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Data flows one way through the processor's packages. */
class LayeringTest {
    private static final String ROOT = "dev.mochiquery.processor";
    private static final List<String> LAYERS =
            List.of("diagnostic", "syntax", "type", "host", "code", "builtin", "ir", "check", "plan", "emit");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    @Test
    void everyPackageIsALayer() {
        classes().should().resideInAnyPackage(rootAnd(LAYERS)).check(CLASSES);
    }

    @ParameterizedTest
    @FieldSource("LAYERS")
    void aLayerUsesOnlyEarlierOnes(String layer) {
        noClasses()
                .that()
                .resideInAPackage(tree(layer))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(rootAnd(LAYERS.subList(LAYERS.indexOf(layer) + 1, LAYERS.size())))
                .check(CLASSES);
    }

    @Test
    void theBackEndSeesOnlyCheckedTerms() {
        noClasses()
                .that()
                .resideInAnyPackage(tree("plan"), tree("emit"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(tree("check"), tree("syntax"))
                .check(CLASSES);
    }

    /** {@code Modifier} is exempt: it is a plain enum, which JavaPoet takes. */
    @Test
    void onlyHostAndRootTouchTheCompiler() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT, tree("host"))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("(javax\\.lang\\.model\\.(element\\.(?!Modifier$)|type\\.|util\\.)|com\\.sun\\.).*")
                .check(CLASSES);
    }

    private static String tree(String layer) {
        return ROOT + "." + layer + "..";
    }

    private static String[] rootAnd(List<String> layers) {
        return Stream.concat(Stream.of(ROOT), layers.stream().map(LayeringTest::tree))
                .toArray(String[]::new);
    }
}
