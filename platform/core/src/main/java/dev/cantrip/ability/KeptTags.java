package dev.cantrip.ability;

import dev.cantrip.effect.Effect;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where an ability would reveal a tag that a client is not sent, or where a client's check would need one. */
final class KeptTags {
    private KeptTags() {}

    /** Would it show that the entity has such a tag? */
    static boolean areGrantedBy(Ability ability, Recipient recipient) {
        return !recipient.isSentAll(ability.grants)
                || ability.effects.stream()
                        .anyMatch(effect -> !recipient.isSentAll(
                                recipient.rules().get(Effect.KIND, effect).grants()));
    }

    private static boolean areGrantedBy(String ability, Recipient recipient) {
        return areGrantedBy(recipient.rules().get(Ability.KIND, ability), recipient);
    }

    static SavedAbilities conceal(SavedAbilities all, Recipient recipient) {
        return new SavedAbilities(
                all.granted(),
                only(all.cooldowns(), ability -> !areGrantedBy(ability, recipient)),
                only(all.sharedCooldowns(), tag -> recipient.isSent(Tag.of(tag))),
                all.running().stream()
                        .filter(use -> !areGrantedBy(use.ability(), recipient))
                        .toList());
    }

    private static <T> Map<String, T> only(Map<String, T> all, Predicate<String> wanted) {
        Map<String, T> left = new TreeMap<>(all);
        left.keySet().removeIf(wanted.negate());
        return left;
    }

    static @Nullable AbilityEvent conceal(AbilityEvent event, Recipient recipient) {
        return event.change() != AbilityEvent.Change.REFUSED && areGrantedBy(event.ability(), recipient) ? null : event;
    }

    /** Could a refusal of that kind rest on such a tag? Then its words would reveal it, and the client's own check may be wrong. */
    static boolean mayCause(Reason.Kind kind, Ability ability, Recipient recipient) {
        if (recipient.rules().tags().kept().isEmpty()) {
            return false;
        }
        return switch (kind) {
            case TAGS -> !askedAbout(ability).stream().allMatch(recipient::canTest);
            case COOLDOWN -> !recipient.isSentAll(ability.sharedCooldowns.keySet());
            case BLOCKED ->
                recipient.rules().all(Ability.KIND).stream()
                        .anyMatch(other -> other.blocks != null && areGrantedBy(other, recipient));
            case UNGRANTED ->
                recipient.rules().all(Effect.KIND).stream()
                        .anyMatch(effect ->
                                effect.abilities().contains(ability.name()) && !recipient.isSentAll(effect.grants()));
            default -> false;
        };
    }

    private static List<Tag> askedAbout(Ability ability) {
        List<Tag> tags = new ArrayList<>();
        Stream.<@Nullable TagQuery>of(ability.requires, ability.cancelledWhen)
                .filter(Objects::nonNull)
                .forEach(query -> query.forEachTag(tags::add));
        return tags;
    }
}
