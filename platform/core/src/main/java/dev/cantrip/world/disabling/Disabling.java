package dev.cantrip.world.disabling;

import dev.cantrip.rename.PluginNames;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Registry;
import dev.cantrip.world.rules.DisabledPlugin;
import dev.cantrip.world.rules.RulesVersion;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fits a world's stored data to the plugins that are running and those that are disabled. */
public final class Disabling {
    private Disabling() {}

    /**
     * The data, with the state of each disabled plugin set aside and that of each running plugin in its place.
     *
     * @param earlier the rules until now, which have the codecs of a plugin that is only now being disabled
     */
    public static Data arranged(Data stored, Registry earlier, Registry registry) {
        List<String> disabled = DisabledPlugin.idsIn(registry);
        List<String> aside = Stream.concat(
                        Stream.of(stored.child(WorldAside.FIELD)),
                        stored.children("entities").stream()
                                .filter(entity -> entity.has(EntityAside.FIELD))
                                .map(entity -> entity.child(EntityAside.FIELD)))
                .flatMap(Records::keys)
                .distinct()
                .toList();
        if (disabled.isEmpty() && aside.isEmpty()) {
            return stored;
        }
        Set<Name> defined = registry.storedNames();
        Data data = stored;
        for (String plugin : aside) {
            if (!disabled.contains(plugin) && defined.contains(Name.of(NameKind.PLUGIN, plugin))) {
                data = new Resuming(data, plugin, registry).result();
            }
        }
        Map<Name, String> plugins = PluginNames.read(stored.child("plugins"));
        plugins.keySet().removeAll(defined);
        var ofAllDisabled = new PluginParts(namesOf(disabled, plugins), Set.of());
        for (String plugin : disabled) {
            Set<String> names = namesOf(List.of(plugin), plugins);
            boolean hasVersion = data.child(RulesVersion.FIELD).has(RulesVersion.keyOf(plugin));
            if (!stored.child(WorldAside.FIELD).has(plugin) && (!names.isEmpty() || hasVersion)) {
                data = new SettingAside(data, plugin, names, ofAllDisabled, earlier).result();
            }
        }
        return data;
    }

    /** Did {@link #arranged} put state back into this entity's record? It then gave the record that state's version. */
    public static boolean isResumed(Data entity) {
        return entity.has(RulesVersion.FIELD);
    }

    /** In the form that {@link PluginParts} takes. */
    private static Set<String> namesOf(List<String> ids, Map<Name, String> plugins) {
        return plugins.entrySet().stream()
                .filter(each -> ids.contains(each.getValue()))
                .map(each -> each.getKey().kind().id() + " " + each.getKey().qualified())
                .collect(Collectors.toSet());
    }
}
