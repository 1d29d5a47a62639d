package dev.cantrip.repl.prompt.command.files;

import dev.cantrip.data.Saves;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.command.FileNames;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The commands that read scripts, and that write and read saves. */
public final class FileCommands {
    private final Workbench bench;
    private final World world;

    public FileCommands(Workbench bench) {
        this.bench = bench;
        this.world = bench.world();
    }

    public Command load() {
        return Command.named("load", "FILE", "Add a script to the project.", this::load)
                .explained(
                        "Its rules join the project's until the " + (bench.isLive() ? "game stops" : "prompt closes")
                                + ", and saving it reloads it.",
                        ":load spells.js")
                .completing(typed -> FileNames.endingIn(bench, FileNames.SCRIPTS, typed));
    }

    public Command reload() {
        return Command.named(
                        "reload",
                        "",
                        "Load the scripts and plugins again.",
                        typed -> bench.reloads()
                                .run(
                                        "Reloaded " + bench.project().name(),
                                        () -> Optional.of(bench.project().reload())))
                .explained(
                        "Saving a file does the same. The world carries on under the new rules; after a mistake, under the old."
                                + (bench.isLive()
                                        ? " On a live game it cannot be undone, so a reload that would drop state is refused."
                                        : " It can be undone."),
                        "");
    }

    public Command save() {
        return Command.named("save", "FILE [--force]", "Write the world to a JSON file.", typed -> {
                    Arguments file = typed.withoutForce();
                    checkLoaded("There is no world to save");
                    Saves.at(bench.file(file.path())).forced(typed.isForced()).write(Saves.content(world.snapshot()));
                    report("Saved", "to", file);
                })
                .explained(
                        "A save names its rules and does not hold them, so those typed here must be typed again."
                                + " It replaces only a save, unless it is forced.",
                        ":save duel.json")
                .completing(typed -> FileNames.endingIn(bench, "", typed));
    }

    public Command restore() {
        return Command.named("restore", "FILE", "Replace the world with a saved one.", typed -> {
                    checkLoaded("A save cannot be opened");
                    bench.worlds()
                            .replace(new Line(":restore " + typed.whole(), ""), () -> Saves.read(world, typed.path()));
                    report("Restored", "from", typed);
                })
                .explained(
                        "A file that does not fit the rules changes nothing. It can be undone.", ":restore duel.json")
                .completing(typed -> FileNames.endingIn(bench, "", typed));
    }

    private void checkLoaded(String refusal) {
        if (!bench.project().hasLoaded()) {
            throw new CantripException(refusal + " while the project has not loaded. Fix its mistakes first.");
        }
    }

    private void load(Arguments typed) {
        if (typed.whole().toLowerCase(Locale.ROOT).endsWith(".json")) {
            throw new CantripException(":load takes a script. To open a save, use :restore " + typed.whole());
        }
        Path here = bench.file(typed.path());
        Path inProject = bench.project().folder().resolve(typed.path().toString());
        Path script = Files.exists(here) || !Files.exists(inProject) ? here : inProject;
        bench.reloads()
                .run(
                        "Loaded " + typed.whole(),
                        () -> Optional.of(bench.project().load(script)));
    }

    private void report(String verb, String preposition, Arguments typed) {
        String what = Figures.count(world.entityCount(), "entity") + " at " + Figures.seconds(world.time());
        bench.output().print(Text.of(Style.GOOD, verb).and(" " + what + " " + preposition + " " + typed.whole()));
    }
}
