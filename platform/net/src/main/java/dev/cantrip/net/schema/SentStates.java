package dev.cantrip.net.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The states that are sent of one kind of owner: entities, players or the world. */
public final class SentStates<O> {
    /** In a mask of what follows, the bit for an entity's attribute values. Each field has a later one. */
    public static final int VALUES = 0;

    public final List<SentState<O>> all = new ArrayList<>();

    /** Those of all the states, in order. */
    public final List<SentField> fields = new ArrayList<>();

    SentStates(List<StateAccess<O>> candidates, Schema schema) {
        for (StateAccess<O> access : candidates) {
            SentState<O> state = new SentState<>(access, all.size(), fields.size(), schema);
            if (!state.fields.isEmpty()) {
                all.add(state);
                fields.addAll(state.fields);
            }
        }
    }

    String layout() {
        return fields.stream()
                .map(field -> all.get(field.state).access.name() + " " + field.layout())
                .collect(Collectors.joining(";"));
    }
}
