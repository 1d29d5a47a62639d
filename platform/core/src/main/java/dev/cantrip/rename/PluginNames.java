package dev.cantrip.rename;

import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The names that each plugin defines. State keeps them, since a plugin that is gone can no longer be asked. */
public final class PluginNames {
    private PluginNames() {}

    /** One plugin's names, by kind. An attribute or a state goes with its rule, and is left out. */
    public static Data write(Collection<Name> names) {
        Map<NameKind, List<String>> byKind = names.stream()
                .filter(name -> name.owner() == null && !name.kind().equals(NameKind.PLUGIN))
                .distinct()
                .collect(Collectors.groupingBy(
                        Name::kind, LinkedHashMap::new, Collectors.mapping(Name::text, Collectors.toList())));
        Data data = new Data();
        byKind.forEach((kind, texts) -> data.put(kind.id(), texts));
        return data;
    }

    /** The plugin of each name, from a record of what {@link #write} gave for each id. */
    public static Map<Name, String> read(Data plugins) {
        Map<Name, String> ids = new HashMap<>();
        for (int i = 0; i < plugins.size(); i++) {
            String id = plugins.key(i);
            Data names = plugins.child(id);
            for (int j = 0; j < names.size(); j++) {
                NameKind kind = NameKind.of(names.key(j), names.key(j));
                names.texts(kind.id()).forEach(text -> ids.put(Name.of(kind, text), id));
            }
        }
        return ids;
    }
}
