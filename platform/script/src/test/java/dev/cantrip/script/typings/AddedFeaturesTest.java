package dev.cantrip.script.typings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.PlainRule;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What plugins and hosts add to the typings and the reference page. */
class AddedFeaturesTest {
    private static final Kind<PlainRule> CLIMATE = PlainRule.kind("climate", "climate");

    record Soaked(Entity entity, Optional<String> by) implements Event {}

    private static void weather(Declarations game) {
        game.rule(CLIMATE, "Defines a climate.", "climate('Wet', {})", Option.of("rain", Types.NUMBER, "In mm."));
        game.spawnOption(Option.of("climate", Types.rule(CLIMATE), "Where it lives."), name -> Trait.tags());
        game.event("got soaked", Soaked.class, "It rained on someone.");
        game.refusal("wet");
        game.entities()
                .property("home", "Its climate.", Types.rule(CLIMATE), self -> "Wet", (self, name) -> {})
                .action("dry", "Dries it.", "goblin.dry(undefined, 1)")
                .param("towel", WorldTypes.TAG.optional())
                .param("share", Types.NUMBER)
                .param("seconds", Types.SECONDS.orElse(1.0))
                .does((self, towel, share, seconds) -> {});
    }

    private static String write(Function<Game, String> writer, Source first, Source... more) {
        try (Game game = Game.with(first, more)) {
            return writer.apply(game);
        }
    }

    /** On one line, without comments. */
    private static String module(String typings, String name) {
        String text = typings.substring(typings.indexOf("declare module '" + name + "'"));
        return text.substring(0, text.indexOf("\n}") + 2)
                .replaceAll("(?s)/\\*\\*.*?\\*/", "")
                .replaceAll("\\s+", " ");
    }

    @Test
    void aPluginsExportsAreItsModuleAndTheRestJoinsCantrips() {
        Source plugin = Source.ofPlugin("weather", List.of())
                .add(AddedFeaturesTest::weather)
                .add(PlainRule.named(CLIMATE, "Wet").build());
        String typings = write(Typings::of, plugin);

        assertThat(module(typings, "plugin:weather"))
                .isEqualTo("declare module 'plugin:weather' { import type { Climate, ClimateOptions } from 'cantrip';"
                        + " export function climate(name: string, options: ClimateOptions): Climate; }");
        assertThat(module(typings, "cantrip"))
                .contains(
                        "export interface Climate extends Definition<'climate'> {",
                        "export interface ClimateOptions { rain?: number; }",
                        "climate: | 'Wet';",
                        "climate?: Ref<Climate>;",
                        "'got soaked': { entity: Entity; by: string | undefined };",
                        "by?: string };",
                        "get home(): string; set home(value: Ref<Climate> | string);",
                        "dry(towel: Tag | undefined, share: number, seconds?: Seconds): void;")
                .containsPattern("type RefusalKind = [^;]*'wet'")
                .containsPattern("type NameKind = [^;]*'climate'")
                .doesNotContain("function climate");
    }

    @Test
    void theReferencePageHasEachModuleAndSaysWhoAddedAMember() {
        assertThat(write(Typings::reference, Source.named("game").add(AddedFeaturesTest::weather)))
                .contains("""
                        ## Exports of 'host'

                        ### climate

                        ```ts
                        climate(name: string, options: ClimateOptions): Climate
                        ```

                        Defines a climate. From 'host'. See [ClimateOptions](#climateoptions).

                        ```js
                        climate('Wet', {})
                        ```

                        ```ts
                        interface Climate extends Definition<'climate'>
                        ```
                        """)
                .contains(
                        "- **'host':** [climate](#climate), [Entity.dry](#entitydry), [View.home](#view)\n",
                        "- `climate?: Ref<Climate>` Where it lives. From 'host'.",
                        "#### Entity.dry",
                        "#### Console.log");
    }

    @Test
    void theContentsTellApartTwoExportsOfOneName() {
        Source host = Source.named("game")
                .add(game -> game.exports()
                        .function("odds", "Gives a bookmaker's odds.", "odds()")
                        .returns(Types.NUMBER, world -> 2.0));

        assertThat(write(Typings::reference, host))
                .contains("- **Chance:** [odds](#odds)", "- **'host':** [odds](#odds-1)\n")
                .containsOnlyOnce("interface Odds\n");
    }

    @Test
    void aFeaturesTextStaysText() {
        Source host = Source.named("game")
                .add(game -> game.exports()
                        .function("mark", "Ends */ here,\n<b>as</b> `a<b` does.", "/* a */ mark()\n```")
                        .returns(Types.oneOf("it's", "a\nb"), world -> "it's"));

        assertThat(write(Typings::of, host)).contains("""
                declare module 'host' {
                  /**
                   * Ends *\\/ here, <b>as</b> `a<b` does.
                   * @example
                   * /* a *\\/ mark()
                   * ```
                   */
                  export function mark(): 'it\\'s' | 'a\\u000ab';
                }
                """);
        assertThat(write(Typings::reference, host))
                .contains("Ends \\*/ here, \\<b\\>as\\</b\\> `a<b` does.", "````js\n/* a */ mark()\n```\n````");
    }

    private static Source withType(String plugin, ValueType<?> type) {
        return Source.ofPlugin(plugin, List.of()).add(game -> game.type(type));
    }

    @Test
    void twoDifferentTypesWithOneNameAreAMistakeThatGivesBothFeatures() {
        Source metres = withType("metres", Types.NUMBER.named("Length", "In metres."));

        assertThatThrownBy(() -> write(Typings::of, metres, withType("words", Types.TEXT.named("Length", "In words."))))
                .hasMessage("Both plugin 'metres' and plugin 'words' declare the type 'Length'.");
        assertThatThrownBy(() -> write(Typings::of, withType("late", Types.TEXT.named("Events", "Some."))))
                .hasMessage("Both Cantrip and plugin 'late' declare the type 'Events'.");
        assertThat(write(Typings::of, metres, withType("feet", Types.NUMBER.named("Length", "In feet."))))
                .containsOnlyOnce("export type Length = number;");
    }
}
