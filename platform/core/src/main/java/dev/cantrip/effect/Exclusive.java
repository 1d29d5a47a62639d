package dev.cantrip.effect;

import dev.cantrip.tag.Tag;

/** Of an entity's effects in one group, only the strongest is in force. */
record Exclusive(Tag group, Magnitude strength) {
    @Override
    public String toString() {
        return group + ", strength " + strength;
    }
}
