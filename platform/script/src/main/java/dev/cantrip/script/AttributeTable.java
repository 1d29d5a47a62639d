package dev.cantrip.script;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An entity's attributes as the members of an object: the entity itself, its {@code base} or its {@code bonus}. */
final class AttributeTable<T extends View> implements Shape.Table<T> {
    private final Part part;
    /** Making an attribute's key costs several times what reading by it does. Only names that were found are kept. */
    private final Map<String, Attribute> known = new HashMap<>();

    enum Part {
        CURRENT,
        BASE,
        BONUS
    }

    AttributeTable(Part part) {
        this.part = part;
    }

    /** Short names, but full ones where two sets share one. */
    static List<String> namesOf(List<Attribute> layout) {
        Map<String, Long> uses =
                layout.stream().collect(Collectors.groupingBy(Attribute::shortName, Collectors.counting()));
        return layout.stream()
                .map(attribute ->
                        uses.getOrDefault(attribute.shortName(), 0L) > 1 ? attribute.name() : attribute.shortName())
                .toList();
    }

    @Override
    public List<String> keys(T self) {
        return namesOf(self.attributeNames());
    }

    @Override
    public boolean has(T self, String key) {
        return !key.isBlank() && self.hasAttribute(attribute(self, key));
    }

    @Override
    public Double get(T self, String key) {
        Attribute attribute = attribute(self, key);
        return switch (part) {
            case CURRENT -> self.get(attribute);
            case BASE -> self.base(attribute);
            case BONUS -> self.bonus(attribute);
        };
    }

    @Override
    public void set(T self, String key, Arg value) {
        Attribute attribute = attribute(self, key);
        if (part == Part.BASE) {
            self.entity().setBase(attribute, value.number());
            return;
        }
        // An attribute that it lacks is the more useful thing to hear of.
        self.entity().get(attribute);
        throw new CantripException(Names.quote(key) + " of " + self.name() + " is read-only, since modifiers decide it."
                + " Write " + self.name() + ".base." + key + ", or apply an effect.");
    }

    @Override
    public boolean holdsAttributes() {
        return true;
    }

    private Attribute attribute(T self, String key) {
        Attribute attribute = known.get(key);
        if (attribute == null) {
            attribute = Attribute.of(key);
            if (self.entity().hasAttribute(attribute)) {
                known.put(key, attribute);
            }
        }
        return attribute;
    }
}
