package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackagesTest extends InWorkshop {
    /** Each file exports its own name. The manifest has single quotes. */
    private void install(String folder, String manifest, String... files) {
        shop.write(folder + "/package.json", manifest.replace('\'', '"'));
        for (String file : files) {
            shop.write(folder + "/" + file, "export default '" + file + "';");
        }
    }

    private String imported(String specifier) {
        shop.printed.clear();
        shop.run("import it from '" + specifier + "'; console.log(it);");
        return shop.printed.get(0);
    }

    private String refusalOf(String specifier) {
        String start = "main.js:2:8  Cannot import '" + specifier + "': ";
        String report = shop.failureOf("// The game.\nimport '" + specifier + "';");
        assertThat(report).startsWith(start);
        return report.lines().findFirst().orElseThrow().substring(start.length());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                                                              |          | index.js
            {'main': 'a'}                                                                   |          | a.js
            {'main': './lib'}                                                               |          | lib/index.js
            {'main': 'a.js', 'module': 'b.js'}                                              |          | b.js
            {'main': 'a.js', 'module': 'gone.js', 'exports': null}                          |          | a.js
            {'main': 'a.js'}                                                                | /lib/c   | lib/c.js
            {'main': 'a.js', 'exports': './b.js'}                                           |          | b.js
            {'exports': {'types': './x.d.ts', 'require': './a.js', 'import': './b.js'}}     |          | b.js
            {'exports': {'.': {'node': './a.js', 'browser': './a.js', 'default': './b.js'}}} |         | b.js
            {'exports': {'import': {'deno': './a.js'}, 'default': ['./b.js']}}              |          | b.js
            {'exports': {'node': {'import': './a.js'}}}                                     |          | a.js
            {'exports': {'./*': './a.js', './x': './b.js'}}                                 | /x       | b.js
            {'exports': {'./*': './a.js', './x/*': './a.js', './x/*.js': './lib/*.js'}}     | /x/c.js  | lib/c.js
            """)
    void aManifestChoosesTheFile(String manifest, String subpath, String file) {
        install("node_modules/@our/dice", manifest, "index.js", "a.js", "b.js", "lib/index.js", "lib/c.js");
        assertThat(imported("@our/dice" + (subpath == null ? "" : subpath))).isEqualTo(file);
    }

    @Test
    void aPackageGetsTheNearestOfItsDependenciesAndItsOwnImports() {
        install("node_modules/old", "{}", "index.js");
        install("node_modules/dice/node_modules/old", "{'main': 'one.js'}", "one.js");
        install(
                "node_modules/dice",
                "{'name': 'dice', 'exports': './src/i.js', 'imports': {'#own/*': './*.js', '#dep': 'old'}}",
                "own.js",
                "src/near.js");
        shop.write("node_modules/dice/src/i.js", """
                import old from 'old'; import own from '#own/own'; import dep from '#dep'; import near from './near';
                export default [old, own, dep, near, (await import('o' + 'ld')).default].join();
                """);
        assertThat(imported("dice")).isEqualTo("one.js,own.js,one.js,src/near.js,one.js");
        assertThat(imported("old")).isEqualTo("index.js");
    }

    @Test
    void aProjectHasImportsAndANameToo() {
        install(".", "{'name': 'game', 'exports': './a.js', 'imports': {'#rules/*': './lib/*'}}", "a.js", "lib/b.js");
        assertThat(imported("#rules/b.js")).isEqualTo("lib/b.js");
        assertThat(imported("game")).isEqualTo("a.js");
        assertThat(refusalOf("#other")).isEqualTo("that is not among the \"imports\" of 'package.json'.");
    }

    @Test
    void pnpmsLinksAreFollowedAndOnlyTheManifestIsWatched() throws IOException {
        String store = "node_modules/.pnpm/";
        install(store + "dep@1/node_modules/dep", "{}", "index.js");
        install(store + "dice@1/node_modules/dice", "{}");
        shop.write(store + "dice@1/node_modules/dice/index.js", "export { default } from './inner.js';");
        shop.write(store + "dice@1/node_modules/dice/inner.js", "export { default } from 'dep';");
        Files.createSymbolicLink(
                shop.folder.resolve(store + "dice@1/node_modules/dep"), Path.of("../../dep@1/node_modules/dep"));
        Files.createSymbolicLink(shop.folder.resolve("node_modules/dice"), Path.of(".pnpm/dice@1/node_modules/dice"));

        assertThat(imported("dice")).isEqualTo("index.js");
        assertThat(shop.read("main.js").files())
                .containsExactlyInAnyOrder(
                        shop.folder.resolve("main.js"), shop.folder.resolve("node_modules/dice/package.json"));
        assertThat(refusalOf("dep")).contains("not installed");
    }

    @Test
    void aPromptImportsFromTheProjectWhateverWasImportedLast() {
        install("node_modules/dep", "{}", "index.js");
        install("node_modules/dice/node_modules/dep", "{'main': 'inner.js'}", "inner.js");
        shop.write("node_modules/dice/index.js", "import 'dep'; import './gone.js';");
        var session = shop.session();
        session.eval("import('dice').catch(() => import('dep')).then((dep) => console.log(dep.default))");
        shop.write("node_modules/dice/fine.js", "import 'dep'; export default [import.meta.url, new Error().stack];");
        session.eval("import('dice/fine.js').then(() => import('dep')).then((dep) => console.log(dep.default))");
        assertThat(shop.printed).containsExactly("index.js", "index.js");
    }

    @Test
    void nodesBuiltInsAreNamedAtTheUsersOwnLine() {
        String why = "that is one of Node's built-ins, which scripts do not have.";
        shop.write("node_modules/ids/index.js", "import './random.js';");
        for (String builtIn : List.of("node:crypto", "crypto", "fs/promises", "node:test")) {
            assertThat(refusalOf(builtIn)).isEqualTo(why);
            shop.write("node_modules/ids/random.js", "import it from '" + builtIn + "';");
            assertThat(refusalOf("ids")).isEqualTo("'node_modules/ids/random.js' needs '" + builtIn + "', but " + why);
        }
    }

    @Test
    void commonJsIsToldFromAModuleThatOnlyMentionsIt() {
        for (String text : List.of("module.exports = 1;", "with (exports) { a = 010; }", "require('./b');")) {
            shop.write("node_modules/old/index.js", text);
            assertThat(refusalOf("old"))
                    .isEqualTo(
                            "the script 'node_modules/old/index.js' is CommonJS, and only ES modules can be imported.");
        }
        shop.write("node_modules/old/index.js", "// Not module.exports.\nexport default 'new';");
        assertThat(imported("old")).isEqualTo("new");
    }

    @Test
    void aPackageGetsWhatABundlerWouldGiveIt() {
        shop.write("node_modules/bundled/index.js", """
                export const most = /* @__PURE__*/ BigInt('9')
                process.env.NODE_ENV === 'test' && console.log('testing');
                export default [process.env.NODE_ENV + '!'][0];
                """);
        assertThat(imported("bundled")).isEqualTo("production!");
        assertThat(shop.failureOf("import { most } from 'bundled'; 1 < most;")).contains("no BigInt");
    }

    @Test
    void whatIsMissingIsNamed() {
        install(
                "node_modules/dice",
                "{'exports': {'./roll': './gone.js', './*': './*.js', './own/*': null}}",
                "own/a.js");
        assertThat(refusalOf("lodash-es"))
                .isEqualTo("that package is not installed in the node_modules of the project."
                        + " Run 'npm install lodash-es' there.");
        assertThat(shop.read("main.js").files()).contains(shop.folder.resolve("node_modules/lodash-es/package.json"));
        assertThat(refusalOf("dcie")).endsWith("Did you mean 'dice'?");
        assertThat(refusalOf("dice/own/a")).startsWith("that is not among the \"exports\" of the package 'dice'.");
        assertThat(refusalOf("dice/roll")).isEqualTo("the script 'node_modules/dice/gone.js' does not exist.");
        install("node_modules/bare", "{}");
        assertThat(refusalOf("bare")).isEqualTo("the script 'node_modules/bare/index.js' does not exist.");
        shop.write("node_modules/dice/package.json", "{\n\"main\" 1 }");
        assertThat(refusalOf("dice")).isEqualTo("'node_modules/dice/package.json' is not valid JSON, at line 2.");
    }

    @Test
    void noPackageLeadsOutOfTheProject() throws IOException {
        Path secret = shop.write("../node_modules/above/index.js", "console.log('read');");
        assertThat(refusalOf("above")).contains("not installed");

        install("node_modules/a", "{'exports': '../../../node_modules/above/index.js'}");
        assertThat(refusalOf("a")).contains("not inside its package");
        install("node_modules/a", "{'exports': {'./*': './*'}}");
        assertThat(refusalOf("a/../../../node_modules/above/index.js")).contains("not inside its package");
        install("node_modules/a", "{'main': '../../../node_modules/above/index.js'}");
        assertThat(refusalOf("a")).contains("outside the project");
        install("node_modules/a", "{}");
        shop.write("node_modules/a/index.js", "import '" + secret + "';");
        assertThat(refusalOf("a")).contains("outside the project");
        Files.createSymbolicLink(shop.folder.resolve("node_modules/linked"), secret.getParent());
        assertThat(refusalOf("linked")).contains("a link that leads out of the project");
        assertThat(shop.printed).isEmpty();
    }
}
