package dev.cantrip;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package uses only those on earlier lines. */
    private static final List<String> LAYERS = List.of(
            "error", "store trace", "tag clock", "attribute rename", "world", "effect", "ability state input physics");

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.cantrip");

    private static String[] packages(Stream<String> lines) {
        return lines.flatMap(line -> Stream.of(line.split(" ")))
                .map(name -> "dev.cantrip." + name)
                .toArray(String[]::new);
    }

    @Test
    void aPackageUsesOnlyTheJdkAndTheLayersBelowIt() {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            for (String name : packages(Stream.of(LAYERS.get(layer)))) {
                Stream<String> allowed = Stream.concat(
                        Stream.of(packages(LAYERS.stream().limit(layer))), Stream.of(name, "java..", "org.jspecify.."));
                classes()
                        .that()
                        .resideInAPackage(name)
                        .should()
                        .onlyDependOnClassesThat()
                        .resideInAnyPackage(allowed.toArray(String[]::new))
                        .check(CORE);
            }
        }
    }

    @Test
    void everyPackageHasALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS.stream())).check(CORE);
    }

    @Test
    void noStaticFieldCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    @Test
    void namesSayWhatAClassIs() {
        noClasses().should().haveNameMatching(".*(Util|Helper|Impl|Manager).*").check(CORE);
    }
}
