package dev.cantrip.repl;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.cantrip.error.Internal;
import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The Java API is what is public in the platform's modules, outside their machinery, and not {@link Internal}. It is
 * listed, and may only grow.
 */
class ApiTest {
    private static final Path ROOT = Path.of("..");
    private static final Path LISTING = ROOT.resolve("platform/api.txt");

    private static final List<Path> SOURCES = Stream.of(
                    files(ROOT.resolve("platform"), ".*/(?!bench/)\\w+/src/main/java/.*/[A-Z]\\w*\\.java"),
                    files(ROOT.resolve("repl/src/main/java/dev/cantrip/attach"), ".*/[A-Z]\\w*\\.java"))
            .flatMap(List::stream)
            .toList();

    private static final List<Class<?>> TYPES =
            SOURCES.stream().map(ApiTest::load).flatMap(ApiTest::withNested).toList();

    @Test
    void nothingThatIsListedHasGoneAndAllThatIsNewIsListed() throws IOException {
        Set<String> listed = new TreeSet<>(Files.readAllLines(LISTING));
        Set<String> present = TYPES.stream()
                .filter(ApiTest::isApi)
                .flatMap(ApiTest::signatures)
                .collect(Collectors.toCollection(TreeSet::new));
        if (Boolean.getBoolean("api.accept")) {
            listed.addAll(present);
            Files.write(LISTING, listed);
        }
        assertThat(listed.stream().filter(line -> !present.contains(line)))
                .as("Programs may use these, so they must stay")
                .isEmpty();
        assertThat(present.stream().filter(line -> !listed.contains(line)))
                .as("Hide these, or promise them for good with -Dapi.accept")
                .isEmpty();
    }

    @Test
    void theApiAsksForAndReturnsNothingInternal() {
        List<Pattern> hidden = TYPES.stream()
                .filter(type -> !isApi(type))
                .map(type -> Pattern.compile("\\b" + Pattern.quote(shorten(type.getName())) + "(?![\\w$])"))
                .toList();
        assertThat(TYPES.stream()
                        .filter(ApiTest::isApi)
                        .flatMap(ApiTest::signatures)
                        .filter(line -> hidden.stream()
                                .anyMatch(type -> type.matcher(line).find())))
                .isEmpty();
    }

    @Test
    void everyPublicTypeHasJavadoc() throws IOException {
        Pattern declaration = Pattern.compile(
                "(?m)^(.*)\\n(?: *@\\w.*\\n)* *public (?:\\w+ )*?(?:class|record|enum|@?interface) (\\w+)");
        List<String> bare = new ArrayList<>();
        for (Path source : SOURCES) {
            declaration
                    .matcher(Files.readString(source))
                    .results()
                    .filter(found -> !found.group(1).endsWith("*/"))
                    .forEach(found -> bare.add(source.getFileName() + " " + found.group(2)));
        }
        assertThat(bare).isEmpty();
    }

    @Test
    void theBundledPluginsUseTheApiAlone() {
        JavaClasses plugins = new ClassFileImporter().importPaths(files(ROOT.resolve("plugins"), ".*/target/classes"));
        List<JavaAccess<?>> uses = plugins.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(use -> TYPES.stream().anyMatch(use.getTargetOwner()::isEquivalentTo))
                .toList();
        assertThat(uses)
                .isNotEmpty()
                .allMatch(use -> isApi(use.getTargetOwner().reflect())
                        && !use.getTarget().isAnnotatedWith(Internal.class));
    }

    private static boolean isApi(Class<?> type) {
        return isOpen(type.getModifiers())
                && !type.isAnnotationPresent(Internal.class)
                && !type.getPackage().isAnnotationPresent(Internal.class)
                && !Machinery.holds(type.getPackageName())
                && (type.getEnclosingClass() == null || isApi(type.getEnclosingClass()));
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    /** A line for the type, one for each type of the API that it is too, and one for each member. */
    private static Stream<String> signatures(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .filter(parent -> isApi(parent)
                        && !List.of(Object.class, Record.class, Enum.class).contains(parent))
                .map(parent -> " is " + parent.getName());
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> isApi(type, member))
                .map(member ->
                        " " + describe(member).replace(type.getName() + "." + member.getName(), member.getName()));
        return Stream.of(Stream.of(""), supertypes, members)
                .flatMap(lines -> lines)
                .map(line -> shorten(type.getName() + line));
    }

    private static boolean isApi(Class<?> type, Member member) {
        boolean extensible = !Modifier.isFinal(type.getModifiers()) && !type.isSealed();
        return (Modifier.isPublic(member.getModifiers()) || (Modifier.isProtected(member.getModifiers()) && extensible))
                && !member.isSynthetic()
                && !((AnnotatedElement) member).isAnnotationPresent(Internal.class)
                && !List.of("equals", "hashCode", "toString").contains(member.getName())
                && !(type.isEnum() && List.of("values", "valueOf").contains(member.getName()));
    }

    private static String describe(Member member) {
        String whole =
                member instanceof Field field ? field.toGenericString() : ((Executable) member).toGenericString();
        return whole.replaceAll("\\b(public|final) ", "");
    }

    private static String shorten(String names) {
        return names.replaceAll("\\bjava(\\.[a-z]+)+\\.|\\bdev\\.cantrip\\.", "");
    }

    private static Stream<Class<?>> withNested(Class<?> type) {
        return Stream.concat(
                Stream.of(type), Stream.of(type.getDeclaredClasses()).flatMap(ApiTest::withNested));
    }

    private static Class<?> load(Path source) {
        String name =
                slashed(source).replaceAll(".*/src/main/java/|\\.java$", "").replace('/', '.');
        try {
            return Class.forName(name, false, ApiTest.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private static List<Path> files(Path folder, String pattern) {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> slashed(path).matches(pattern)).toList();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static String slashed(Path path) {
        return path.toString().replace('\\', '/');
    }
}
