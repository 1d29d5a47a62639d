package dev.cantrip.rename;

import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names that each plugin defines. State keeps them, since a plugin that is gone can no longer be asked. */
public final class PluginNames {
    private PluginNames() {}

    /**
     * One plugin's names, by kind. The parts of its own rules, such as attributes and states, go with those rules.
     *
     * @param patchedIn the names that its patches added to rules, whoever defined those. One that belongs to its rule is
     *     written as in {@code "machine.state": { "Mood": ["Furious"] }}
     */
    public static Data write(Collection<Name> defined, List<Name> patchedIn) {
        Map<String, List<String>> alone = new LinkedHashMap<>();
        Map<String, Map<String, List<String>>> parts = new LinkedHashMap<>();
        Stream.concat(defined.stream().filter(name -> name.owner() == null), patchedIn.stream())
                .filter(name -> !name.kind().equals(NameKind.PLUGIN))
                .distinct()
                .forEach(name -> {
                    Name rule = name.owner();
                    String kind = name.kind().id();
                    var lists = rule == null
                            ? alone
                            : parts.computeIfAbsent(rule.kind().id() + "." + kind, key -> new LinkedHashMap<>());
                    lists.computeIfAbsent(rule == null ? kind : rule.text(), key -> new ArrayList<>())
                            .add(name.text());
                });
        Data data = dataOf(alone);
        parts.forEach((kinds, byRule) -> data.put(kinds, dataOf(byRule)));
        return data;
    }

    private static Data dataOf(Map<String, List<String>> lists) {
        Data data = new Data();
        lists.forEach(data::put);
        return data;
    }

    /** The plugin of each name, from a record of what {@link #write} gave for each id. */
    public static Map<Name, String> read(Data plugins) {
        Map<Name, String> ids = new HashMap<>();
        for (int i = 0; i < plugins.size(); i++) {
            String id = plugins.key(i);
            Data names = plugins.child(id);
            for (int j = 0; j < names.size(); j++) {
                namesUnder(names.key(j), names).forEach(name -> ids.put(name, id));
            }
        }
        return ids;
    }

    private static Stream<Name> namesUnder(String key, Data names) {
        String[] kinds = key.split("\\.", 2);
        if (kinds.length == 1) {
            return names.texts(key).stream().map(text -> Name.of(kindOf(key), text));
        }
        Data byRule = names.child(key);
        return IntStream.range(0, byRule.size())
                .mapToObj(byRule::key)
                .flatMap(rule -> byRule.texts(rule).stream()
                        .map(text -> Name.of(kindOf(kinds[0]), rule).member(kindOf(kinds[1]), text)));
    }

    private static NameKind kindOf(String id) {
        return NameKind.of(id, id);
    }
}
