package dev.cantrip;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.cantrip.error.Internal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    /**
     * Each word is a package, with those inside it, and uses only the packages on earlier lines. Two that are joined by a
     * plus sign may use each other.
     */
    private static final List<String> LAYERS = List.of(
            "error",
            "store trace",
            "tag clock",
            "attribute rename",
            "world+feature",
            "effect place",
            "ability state input physics scenario chance gamedata proc");

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.cantrip");

    private static final String MODULE = read(Path.of("src/main/java/module-info.java"));

    /** The packages that are exported to everyone. The rest are machinery. */
    private static final List<String> API = Pattern.compile("exports ([\\w.]+);")
            .matcher(MODULE)
            .results()
            .map(found -> found.group(1))
            .toList();

    private static String[] packages(Stream<String> lines) {
        return lines.flatMap(line -> Stream.of(line.split("[ +]")))
                .map(name -> "dev.cantrip." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void aPackageUsesOnlyTheJdkAndTheLayersBelowIt() {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            for (String word : LAYERS.get(layer).split(" ", -1)) {
                Stream<String> allowed = Stream.concat(
                        Stream.of(packages(Stream.concat(LAYERS.stream().limit(layer), Stream.of(word)))),
                        Stream.of("java..", "org.jspecify.."));
                classes()
                        .that()
                        .resideInAnyPackage(packages(Stream.of(word)))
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
    void thePackagesOfTheMachineryFormNoCycle() {
        JavaClasses machinery = CORE.that(DescribedPredicate.describe("are machinery", ArchitectureTest::isMachinery));
        slices().matching("dev.cantrip.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        DescribedPredicate.alwaysTrue(),
                        JavaClass.Predicates.resideInAnyPackage(API.toArray(String[]::new)))
                .check(machinery);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ability", "state", "input", "physics", "scenario", "chance", "gamedata", "place", "proc"})
    void aFeatureUsesOnlyWhatAPluginCan(String feature) {
        List<JavaClass> own = CORE.stream().filter(type -> isIn(feature, type)).toList();
        Stream<String> machinery = own.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> isMachinery(use.getTargetClass()) && !isIn(feature, use.getTargetClass()))
                .map(Dependency::getDescription);
        Stream<String> internalMembers = own.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(use -> use.getTarget().isAnnotatedWith(Internal.class) && !isIn(feature, use.getTargetOwner()))
                .map(JavaAccess::getDescription);
        assertThat(own).isNotEmpty();
        assertThat(Stream.concat(machinery, internalMembers)).isEmpty();
    }

    @Test
    void noTypeOfAnExportedPackageIsInternal() {
        noClasses()
                .that()
                .resideInAnyPackage(API.toArray(String[]::new))
                .should()
                .beAnnotatedWith(Internal.class)
                .check(CORE);
    }

    @Test
    void theModulePathAndTheClassPathFindTheSameFeaturesInTheSameOrder() {
        String provided = MODULE.replaceFirst("(?s).*provides [\\w.]*Feature with(.*?);.*", "$1");
        String listed = read(Path.of("src/main/resources/META-INF/services/dev.cantrip.feature.Feature"));
        assertThat(provided.strip().split("\\s*,\\s*"))
                .containsExactlyElementsOf(
                        listed.lines().filter(line -> line.startsWith("dev.")).toList());
    }

    @Test
    void noStaticFieldCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    @Test
    void namesSayWhatAClassIs() {
        noClasses().should().haveNameMatching(".*(Util|Helper|Impl|Manager).*").check(CORE);
    }

    private static boolean isMachinery(JavaClass type) {
        return type.getPackageName().startsWith("dev.cantrip.") && !API.contains(type.getPackageName());
    }

    private static boolean isIn(String feature, JavaClass type) {
        return (type.getPackageName() + ".").startsWith("dev.cantrip." + feature + ".");
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
