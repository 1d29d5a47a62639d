package dev.cantrip.repl;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the modules above the core may know of it, and of themselves. The core has its own ArchitectureTest. */
class ModulesTest {

    private static final Pattern FEATURE_TYPE = Pattern.compile(
            "dev\\.cantrip\\.((ability|state|input|physics|scenario)\\..*|world\\.(Scenario|Trial)\\b.*)");

    /** The code of {@code :play}, {@code :view} and {@code :sim}, which are about those features. */
    private static final Pattern ABOUT_A_FEATURE = Pattern.compile(
            "dev\\.cantrip\\.repl\\.((prompt\\.play|prompt\\.view|sim)\\..*|.*\\.(Play|View|Sim)Command\\b.*)");

    private static JavaClasses classesIn(String packageName) {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.cantrip." + packageName);
    }

    private static List<Dependency> usesBy(String packageName) {
        List<Dependency> uses = classesIn(packageName).stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .toList();
        assertThat(uses).isNotEmpty();
        return uses;
    }

    @ParameterizedTest
    @ValueSource(strings = {"script", "net", "repl"})
    void itKnowsFeaturesOnlyByWhatTheyDeclare(String module) {
        assertThat(usesBy(module).stream()
                        .filter(use -> FEATURE_TYPE
                                .matcher(use.getTargetClass()
                                        .getBaseComponentType()
                                        .getName())
                                .matches())
                        .filter(use -> !ABOUT_A_FEATURE
                                .matcher(use.getOriginClass().getName())
                                .matches())
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"script", "plugin", "runtime", "repl.cli"})
    void thePackagesInsideItFormNoCycle(String outer) {
        slices().matching("dev.cantrip." + outer + ".(**)")
                .should()
                .beFreeOfCycles()
                .check(classesIn(outer));
    }

    @ParameterizedTest
    @CsvSource({
        "data,data",
        "output,data",
        "bullet,physics",
        "plugin,plugin",
        "net,net",
        "script,script",
        "runtime,runtime",
        "lab,lab",
        "repl,repl"
    })
    void theCoreExportsToEachModuleTheMachineryThatItUses(String packageName, String module) {
        assertThat(usesBy(packageName).stream()
                        .map(use -> use.getTargetClass().getPackageName())
                        .distinct()
                        .filter(Machinery::isOfCore)
                        .filter(used -> !Machinery.usersOf(used).contains("dev.cantrip." + module)))
                .as("Add dev.cantrip.%s to these exports in the core's module-info.java", module)
                .isEmpty();
    }
}
