package dev.cantrip.rename;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One reading of stored state under the rules in force: it gives each name as it is now, and notes what is dropped. */
public final class Migration {
    private final Renames renames;
    private final Supplier<Set<Name>> listDefined;
    private final Map<Name, String> plugins;
    private final Map<Name, Name> followed = new HashMap<>();
    private final Map<String, Loss> losses = new LinkedHashMap<>();
    private @Nullable Set<Name> defined;
    private Origin place = Origin.UNKNOWN;
    private String reading = "the world";

    /** The map gives the plugin that each name came from when the state was written. */
    public Migration(Renames renames, Supplier<Set<Name>> defined, Map<Name, String> plugins) {
        this.renames = renames;
        this.listDefined = defined;
        this.plugins = plugins;
    }

    /** Says where in a file the next names are read from, and whose they are. */
    public void at(Origin origin, String holder) {
        place = origin;
        reading = holder;
    }

    /** Do the rules give any name of this kind a new one? */
    public boolean renamesAny(NameKind kind) {
        return !renames.isEmpty() && renames.renamesAny(kind);
    }

    public Name current(Name stored) {
        return renames.isEmpty() ? stored : followed.computeIfAbsent(stored, name -> renames.follow(name, defined()));
    }

    public String current(NameKind kind, String stored) {
        return renames.isEmpty() ? stored : current(Name.of(kind, stored)).text();
    }

    /**
     * A record whose keys are names of one kind, with each key as it is now. A retired param, link or stream is left
     * out: since the rules do not list those, nothing else tells that one is gone.
     */
    public Data withCurrentKeys(NameKind kind, @Nullable Name owner, Data stored) {
        if (renames.isEmpty() || stored.size() == 0) {
            return stored;
        }
        Data data = new Data(stored.size()).at(stored.origin());
        Map<String, Name> taken = new HashMap<>();
        for (int i = 0; i < stored.size(); i++) {
            Name name = new Name(kind, owner, stored.key(i));
            if (kind.declared() || !renames.isRetired(name, defined())) {
                Name other = taken.putIfAbsent(current(name).text(), name);
                if (other != null) {
                    throw clash(other, name);
                }
                data.put(current(name).text(), stored.value(i));
            } else {
                end(name.toString(), reading);
            }
        }
        return data;
    }

    /** For two values of one holder that a rename would make one. */
    public CantripException clash(Name one, Name other) {
        return new CantripException("it has both the " + one + " and the " + other + ", so renaming them to "
                + Names.quote(current(other).text()) + " would lose one. Retire one of them instead.");
    }

    /** Notes that a holder has something under a name which the rules no longer have, and that it is being dropped. */
    public void drop(Name stored, String holder) {
        drop(stored, current(stored).toString(), holder);
    }

    /** The same with other words for it, where its name alone does not say why it cannot stay. */
    public void drop(Name stored, String what, String holder) {
        losses.computeIfAbsent(what, key -> loss(stored, what)).holders().add(holder);
    }

    /** Notes the end of something that the rules have let go already, by an edit to its rule or by retiring it. */
    public void end(String what, String holder) {
        losses.computeIfAbsent(what, key -> new Loss(what, null, place, new LinkedHashSet<>()))
                .holders()
                .add(holder);
    }

    /** The id of the plugin that defined a name when the state was written. */
    public Optional<String> pluginThatDefined(Name stored) {
        return Optional.ofNullable(plugins.get(stored));
    }

    private Loss loss(Name stored, String what) {
        Name plugin = pluginOf(stored);
        Name blamed = plugin != null && !defined().contains(current(plugin)) ? plugin : stored;
        boolean retired =
                renames.isRetired(stored, defined()) || (plugin != null && renames.isRetired(plugin, defined()));
        return new Loss(what, retired ? null : current(blamed), place, new LinkedHashSet<>());
    }

    /** A subsystem with no plugin on record is taken to be from the plugin of its own name, if that is retired. */
    private @Nullable Name pluginOf(Name stored) {
        for (Name name = stored; name != null; name = name.parent()) {
            String id = plugins.get(name);
            if (id != null) {
                return Name.of(NameKind.PLUGIN, id);
            }
        }
        Name namesake = Name.of(NameKind.PLUGIN, stored.text());
        return stored.kind().equals(NameKind.SUBSYSTEM) && renames.isRetired(namesake, defined()) ? namesake : null;
    }

    public boolean droppedAny() {
        return !losses.isEmpty();
    }

    /** One entry for each holder, such as {@code effect 'Burn' on goblin}. */
    public List<String> ended() {
        List<String> ended = new ArrayList<>();
        losses.values().forEach(loss -> loss.holders().forEach(holder -> ended.add(loss.what() + " on " + holder)));
        return List.copyOf(ended);
    }

    /** What was dropped, with a few of the holders of each. */
    public String summary() {
        return Loss.describe(List.copyOf(losses.values()));
    }

    /** Empty if the rules allow all that was dropped. */
    public List<Loss> unretired() {
        return losses.values().stream().filter(loss -> loss.toRetire() != null).toList();
    }

    private Set<Name> defined() {
        if (defined == null) {
            defined = listDefined.get();
        }
        return defined;
    }
}
