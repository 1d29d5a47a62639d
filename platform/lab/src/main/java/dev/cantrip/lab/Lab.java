package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.plan.Version;
import dev.cantrip.lab.worker.Rules;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.loading.ProjectCopies;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import java.nio.file.Path;
import java.util.List;

/**
 * Rules whose scenarios can be simulated. A run is a pure function of the rules, the parameters, the seed and its own
 * number, so a report is the same on any number of threads. A lab runs one simulation at a time.
 */
public final class Lab implements AutoCloseable {
    private static final String THIS_GAME = "this game";

    final Version version;
    private final List<String> warnings;

    private Lab(String name, Rules rules) {
        try {
            ProjectCopies.Copy copy = rules.open();
            version = Version.of(name, rules, copy.game().registry());
            warnings = copy.warnings();
            copy.closer().run();
        } catch (RuntimeException e) {
            rules.close();
            throw e;
        }
    }

    /** On rules written in Java. Every thread has a game of its own, and they share these definitions. */
    public static Lab with(Definition... definitions) {
        return with(Source.named("game").add(definitions));
    }

    public static Lab with(Source first, Source... more) {
        return new Lab(first.name(), new Rules.InJava(() -> Game.with(first, more)));
    }

    public static Lab open(Path folderOrFile) {
        return open(folderOrFile, ProjectOptions.defaults());
    }

    /**
     * On a project, which every thread loads for itself. What its scripts print is seen only in a {@link Replay}.
     *
     * @throws CantripException with the mistakes that keep it from loading
     */
    public static Lab open(Path folderOrFile, ProjectOptions options) {
        return new Lab(folderOrFile.toString(), new Rules.OnDisk(folderOrFile, options));
    }

    /**
     * On a game that is in use, with its rules and listeners as they stand. Runs take turns on the calling thread, which
     * must be the game's. Its observers hear nothing, and its world is put back afterwards.
     */
    public static Lab in(Game game) {
        return new Lab(THIS_GAME, new Rules.Borrowed(game));
    }

    /**
     * On an open project's rules as they stand. If its files hold exactly those rules, every thread loads them. Otherwise it
     * runs in the project's own game, as {@link #in} does.
     *
     * @param options those that it was opened with
     */
    @Internal
    public static Lab on(Project project, ProjectOptions options) {
        List<Path> modules = project.modules();
        if (modules.isEmpty() || project.game().hasAdditions() || !project.matchesItsFiles()) {
            return in(project.game());
        }
        // To open a script is to open its folder's main script too, but no other.
        Path last = modules.get(modules.size() - 1);
        boolean reachesAll = modules.size() <= (ProjectFiles.isProject(project.folder()) ? 2 : 1);
        return reachesAll && ProjectFiles.folderOf(last).equals(project.folder())
                ? new Lab(THIS_GAME, new Rules.OnDisk(last, options))
                : in(project.game());
    }

    /** In order of definition. */
    public List<String> scenarios() {
        return List.copyOf(version.scenarios().keySet());
    }

    /** A sentence for each of a project's jars that is left out. */
    public List<String> warnings() {
        return warnings;
    }

    /** {@link #prepare}, then {@link Simulation#run()}. */
    public Report simulate(String scenario, SimOptions options) {
        return prepare(scenario, options).run();
    }

    /**
     * Checks a simulation, and runs nothing yet.
     *
     * @throws CantripException if there is no such scenario, or the options do not fit it
     */
    public Simulation prepare(String scenario, SimOptions options) {
        return new Simulation(new Plan(version, scenario, options.settings));
    }

    @Override
    public void close() {
        version.rules().close();
    }
}
