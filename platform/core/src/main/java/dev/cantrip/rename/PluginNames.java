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

    /**
     * One plugin's names, by kind. An attribute or a state goes with its rule, and is left out.
     *
     * @param attributes those that its patches added to sets, which are its own whoever's the set is
     */
    public static Data write(Collection<Name> names, List<Name> attributes) {
        Map<NameKind, List<String>> byKind = names.stream()
                .filter(name -> name.owner() == null && !name.kind().equals(NameKind.PLUGIN))
                .distinct()
                .collect(Collectors.groupingBy(
                        Name::kind, LinkedHashMap::new, Collectors.mapping(Name::text, Collectors.toList())));
        Data data = new Data();
        byKind.forEach((kind, texts) -> data.put(kind.id(), texts));
        return data.putEach(NameKind.ATTRIBUTE.id(), attributes, Name::qualified);
    }

    /** The plugin of each name, from a record of what {@link #write} gave for each id. */
    public static Map<Name, String> read(Data plugins) {
        Map<Name, String> ids = new HashMap<>();
        for (int i = 0; i < plugins.size(); i++) {
            String id = plugins.key(i);
            Data names = plugins.child(id);
            for (int j = 0; j < names.size(); j++) {
                NameKind kind = NameKind.of(names.key(j), names.key(j));
                names.texts(kind.id()).forEach(text -> ids.put(nameOf(kind, text), id));
            }
        }
        return ids;
    }

    private static Name nameOf(NameKind kind, String text) {
        int dot = kind.equals(NameKind.ATTRIBUTE) ? text.lastIndexOf('.') : -1;
        return dot < 0
                ? Name.of(kind, text)
                : Name.of(NameKind.ATTRIBUTE_SET, text.substring(0, dot)).member(kind, text.substring(dot + 1));
    }
}
