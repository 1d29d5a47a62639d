package dev.cantrip.script;

import dev.cantrip.input.Contexts;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.world.Player;
import dev.cantrip.world.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A player, and its stack of input contexts. */
final class PlayerShapes {
    private PlayerShapes() {}

    static void register(Realm realm) {
        Shape<Player> contexts = contexts(realm);
        realm.wrappers()
                .register(
                        Player.class,
                        new Shape<Player>("Player", self -> "player " + self.name())
                                .property("name", Player::name)
                                .property("entity", Player::entity)
                                .property("contexts", self -> realm.wrappers().view(contexts, self))
                                .action(
                                        "possess",
                                        (self, call) -> self.possess(Literals.entityOrNull(call.arg(0, "entity"))))
                                .action("press", (self, call) -> Input.of(self).press(key(call)))
                                .action(
                                        "release",
                                        (self, call) -> Input.of(self).release(key(call)))
                                .action(
                                        "axis",
                                        (self, call) ->
                                                Input.of(self).axis(key(call), Literals.numbers(call.arg(1, "value"))))
                                .action("flush", (self, call) -> Input.of(self).flush())
                                .method("value", (self, call) -> {
                                    InputAction action = realm.ruleOf(call.arg(0, "action"), InputAction.KIND);
                                    return valueOf(action.type(), Input.of(self).value(action.name()));
                                })
                                .action(
                                        "remap",
                                        (self, call) -> remap(
                                                Input.of(self),
                                                call.arg(0, "mapping").string(),
                                                call.arg(1, "key")))
                                .action("remove", (self, call) -> self.remove())
                                .printed(Player::name, PlayerShapes::describe));
    }

    /** An action's value in the form that its type gives it. */
    static Object valueOf(InputAction.Type type, Vec3 value) {
        return switch (type) {
            case BOOLEAN -> !value.isZero();
            case AXIS1D -> value.x();
            case AXIS2D -> List.of(value.x(), value.y());
            case AXIS3D -> value;
        };
    }

    private static Shape<Player> contexts(Realm realm) {
        Function<Call, String> context = call -> realm.nameOf(call.arg(0, "context"), InputContext.KIND);
        return new Shape<Player>("Contexts", self -> self.name() + ".contexts")
                .property("current", self -> contextsOf(self).current())
                .property(
                        "stack",
                        self -> contextsOf(self).stack().stream()
                                .map(PlayerShapes::entry)
                                .toList())
                .method("push", (self, call) -> contextsOf(self).push(context.apply(call)))
                .method("pop", (self, call) -> contextsOf(self).pop())
                .action(
                        "add",
                        (self, call) -> contextsOf(self)
                                .add(
                                        context.apply(call),
                                        call.arg(1, "priority").integer()))
                .action("remove", (self, call) -> contextsOf(self).remove(context.apply(call)));
    }

    private static Contexts contextsOf(Player player) {
        return Input.of(player).contexts();
    }

    private static Map<String, Object> entry(Contexts.Entry entry) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", entry.name());
        fields.put("priority", entry.priority());
        fields.put("since", entry.since());
        return fields;
    }

    private static String key(Call call) {
        return call.arg(0, "key").string();
    }

    private static void remap(Input input, String mapping, Arg key) {
        if (key.isPresent()) {
            input.remap(mapping, key.string());
        } else if (key.isUndefined()) {
            input.resetMapping(mapping);
        } else {
            input.unbind(mapping);
        }
    }

    private static String describe(Player player) {
        if (!player.exists()) {
            return "player " + player.name() + " (removed)";
        }
        return "player " + player.name()
                + player.entity().map(entity -> " as " + entity.name()).orElse("") + ", in context "
                + contextsOf(player).current();
    }
}
