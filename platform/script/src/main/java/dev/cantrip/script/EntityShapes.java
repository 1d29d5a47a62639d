package dev.cantrip.script;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Spec;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.input.Input;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Registry;
import dev.cantrip.world.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entity, and the view of one that a calculation is given. */
final class EntityShapes {
    private final Realm realm;
    private final Shape<View> base = attributes(AttributeTable.Part.BASE);
    private final Shape<View> bonus = attributes(AttributeTable.Part.BONUS);
    private final Shape<View> links = new Shape<View>("", self -> self.name() + ".links").table(new Links());

    private EntityShapes(Realm realm) {
        this.realm = realm;
    }

    /** Registers both shapes, and returns the view's. */
    static Shape<View> register(Realm realm) {
        var shapes = new EntityShapes(realm);
        Shape<View> view = shapes.view("View");
        realm.wrappers().register(Entity.class, PhysicsShapes.addTo(shapes.abilities(shapes.entity())));
        realm.wrappers().register(View.class, view);
        return view;
    }

    private static Shape<View> attributes(AttributeTable.Part part) {
        return new Shape<View>("", self -> self.name() + "." + Wrappers.word(part)).table(new AttributeTable<>(part));
    }

    private <T extends View> Shape<T> view(String owner) {
        Wrappers wrappers = realm.wrappers();
        return WorldShapes.tagged(new Shape<T>(owner, View::name))
                .table(new AttributeTable<>(AttributeTable.Part.CURRENT))
                .property("name", View::name)
                .property("base", self -> wrappers.view(base, self))
                .property("bonus", self -> wrappers.view(bonus, self))
                .property("links", self -> wrappers.view(links, self))
                .method("is", (self, call) -> self.is(Literals.entityOrNull(call.arg(0, "other"))))
                .method(
                        "effect",
                        (self, call) -> Effects.find(
                                self,
                                realm.nameOf(call.arg(0, "effect"), Effect.KIND),
                                Literals.entityOrNull(call.arg(1, "source"))))
                .method("count", (self, call) -> self.count(tag(call)))
                .method("hasSet", (self, call) -> self.hasSet(set(call)))
                .method("state", (self, call) -> Machines.of(self.entity()).state(machine(call)))
                .method(
                        "isIn",
                        (self, call) -> Machines.of(self.entity())
                                .isIn(machine(call), call.arg(1, "state").string()))
                .property("context", self -> Input.contextOf(self.entity()))
                .printed(View::name, self -> describe(self.entity()));
    }

    private Shape<Entity> entity() {
        return this.<Entity>view("Entity")
                .property("exists", Entity::exists)
                .property("effects", self -> Effects.of(self).active())
                .action("addSet", (self, call) -> self.addSet(set(call), Literals.values(call.arg(1, "attributes"))))
                .action("removeSet", (self, call) -> self.removeSet(set(call)))
                .action("addTag", (self, call) -> self.addTag(tag(call)))
                .action("removeTag", (self, call) -> self.removeTag(tag(call)))
                .method("apply", this::apply)
                .method("removeEffects", (self, call) -> {
                    Arg which = call.arg(0, "query or effect");
                    return which.as(Rule.class).isPresent() || namesEffectAndNoTag(which)
                            ? Effects.of(self).remove(realm.nameOf(which, Effect.KIND))
                            : Effects.of(self).remove(Literals.query(which));
                })
                .action("addMachine", (self, call) -> Machines.of(self).add(machine(call)))
                .action("removeMachine", (self, call) -> Machines.of(self).remove(machine(call)))
                .method("send", (self, call) -> send(call, self::send))
                .method("canSend", (self, call) -> send(call, Machines.of(self)::canSend))
                .action("destroy", (self, call) -> self.destroy());
    }

    private boolean namesEffectAndNoTag(Arg which) {
        Registry registry = realm.game().registry();
        return which.isString()
                && registry.find(Effect.KIND, which.string()).isPresent()
                && Stream.concat(registry.tags().all().stream(), registry.tags().oldNames().stream())
                        .noneMatch(tag -> tag.name().equalsIgnoreCase(which.string()));
    }

    private Applied apply(Entity target, Call call) {
        Arg effect = call.arg(0, "effect");
        Optional<Spec> spec = effect.isString() ? Optional.empty() : effect.as(Spec.class);
        if (spec.isEmpty()) {
            return Effects.of(target)
                    .apply(realm.nameOf(effect, Effect.KIND), EffectShapes.specOptions(call.options(1)));
        }
        if (call.options(1).isPresent()) {
            throw new CantripException(
                    "apply() takes no options beside a spec, which has its own source, level and params.");
        }
        return Effects.of(target).apply(spec.get());
    }

    private Shape<Entity> abilities(Shape<Entity> entity) {
        return entity.action("grant", (self, call) -> {
                    Arg level = call.arg(1, "level");
                    Abilities.of(self).grant(ability(call), level.isPresent() ? level.number() : 1);
                })
                .action("revoke", (self, call) -> Abilities.of(self).revoke(ability(call)))
                .method("activate", (self, call) -> activate(call, Abilities.of(self)::activate))
                .method("canActivate", (self, call) -> activate(call, Abilities.of(self)::canActivate))
                .method("cancel", (self, call) -> Abilities.of(self).cancel(ability(call)))
                .method("cooldown", (self, call) -> Abilities.of(self).cooldown(ability(call)))
                .action(
                        "setCooldown",
                        (self, call) -> Abilities.of(self)
                                .setCooldown(
                                        ability(call), call.arg(1, "seconds").number()));
    }

    private interface Request {
        Outcome make(String name, @Nullable Entity other, Params params);
    }

    private Outcome activate(Call call, Request request) {
        return request(ability(call), call.options(1), "target", request);
    }

    private static Outcome send(Call call, Request request) {
        return request(call.arg(0, "event").string(), call.options(1), "source", request);
    }

    private static Outcome request(String name, Arg given, String other, Request request) {
        Options options = given.options(other, "params");
        return request.make(name, Literals.entityOrNull(options.get(other)), Literals.params(options.get("params")));
    }

    private String machine(Call call) {
        return realm.nameOf(call.arg(0, "machine"), Machine.KIND);
    }

    private static String tag(Call call) {
        return call.arg(0, "tag").string();
    }

    private String set(Call call) {
        return realm.nameOf(call.arg(0, "set"), AttributeSet.KIND);
    }

    private String ability(Call call) {
        return realm.nameOf(call.arg(0, "ability"), Ability.KIND);
    }

    /** {@code goblin { Health: 64, Armor: 25 } [State.Burning]}. */
    private String describe(Entity entity) {
        List<Attribute> layout = entity.attributeNames();
        List<String> names = AttributeTable.namesOf(layout);
        List<String> values = IntStream.range(0, layout.size())
                .filter(i -> !entity.attributes().options(layout.get(i)).isMeta())
                .mapToObj(i -> names.get(i) + ": " + Numbers.format(entity.get(layout.get(i))))
                .toList();
        List<Tag> tags = entity.tagCounts().exact();
        String name = entity.name() + (entity.exists() ? "" : " (destroyed)");
        return realm.wrappers().printer().fields(name, values) + (tags.isEmpty() ? "" : " " + tags);
    }

    private static final class Links implements Shape.Table<View> {
        @Override
        public List<String> keys(View self) {
            return List.copyOf(self.entity().links().keySet());
        }

        @Override
        public @Nullable View get(View self, String key) {
            return self.link(key).orElse(null);
        }

        @Override
        public void set(View self, String key, Arg value) {
            self.entity().setLink(key, Literals.entityOrNull(value));
        }
    }
}
