package dev.cantrip.script;

import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Change;
import dev.cantrip.world.Executed;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Reads the arguments of {@code attributeSet}. */
final class SetReader {
    private final Realm realm;
    private final Shape<Change> change = new Shape<Change>("Change", "The change")
            .property("entity", Change::entity)
            .property("attribute", Change::attribute)
            .property("from", Change::from)
            .property("to", Change::to);
    private final Shape<Executed> executed = new Shape<Executed>("Executed", "The change")
            .property("entity", Executed::entity)
            .property("source", Executed::source)
            .property("effect", Executed::effect)
            .property("attribute", Executed::attribute)
            .property("op", Executed::op)
            .property("magnitude", Executed::magnitude)
            .property("tags", Executed::tags);

    SetReader(Realm realm) {
        this.realm = realm;
    }

    AttributeSet read(AttributeSet.Builder set, Arg attributes, Arg settings) {
        attributes.body().entries().forEach((name, attribute) -> set.with(name, attribute(attribute)));
        Options options = settings.options("extends", "preExecute", "preBaseChange", "preChange", "postExecute");
        options.ifPresent("extends", parent -> set.extending(realm.nameOf(parent, AttributeSet.KIND)));
        options.ifPresent("preExecute", hook -> set.preExecute(preExecute(realm.callback(hook))));
        options.ifPresent("preBaseChange", hook -> set.preBaseChange(preChange(realm.callback(hook))));
        options.ifPresent("preChange", hook -> set.preChange(preChange(realm.callback(hook))));
        options.ifPresent(
                "postExecute", hook -> set.postExecute(realm.callback(hook).taking(executed)));
        return set.build();
    }

    /** Has the attributes' names and nothing else. */
    static AttributeSet standIn(AttributeSet.Builder set, Arg attributes) {
        if (attributes.isObject()) {
            attributes.entries().keySet().forEach(name -> set.with(name, 0));
        }
        return set.build();
    }

    private static AttributeOptions attribute(Arg attribute) {
        if (attribute.isNumber()) {
            return AttributeOptions.base(attribute.number());
        }
        attribute.require(attribute.isObject(), "a number or an object");
        Options options = attribute.options("base", "min", "max", "meta", "qualifier", "replicate");
        AttributeOptions read = AttributeOptions.base(options.number("base", 0));
        read = options.refine(read, "min", (so, min) -> isName(min) ? so.min(min.string()) : so.min(min.number()));
        read = options.refine(read, "max", (so, max) -> isName(max) ? so.max(max.string()) : so.max(max.number()));
        read = options.isSecond("qualifier", "all", "mostNegative") ? read.mostNegative() : read;
        read = options.refine(read, "replicate", (so, to) -> so.replicate(to.choice(Replicate.class)));
        return options.get("meta").flag() ? read.asMeta() : read;
    }

    private static boolean isName(Arg bound) {
        bound.require(bound.isNumber() || bound.isString(), "a number or an attribute's name");
        return bound.isString();
    }

    private Function<Executed, OptionalDouble> preExecute(Callback hook) {
        return about -> hook.ask(realm.wrappers().view(executed, about), result -> {
            if (result.isNumber()) {
                return about.replace(result.number());
            }
            result.require(!result.isPresent() || result.isBoolean(), "a number, true, false or nothing");
            return !result.isPresent() || result.bool() ? about.keep() : about.veto();
        });
    }

    private ToDoubleFunction<Change> preChange(Callback hook) {
        return about -> hook.ask(
                realm.wrappers().view(change, about), result -> result.isPresent() ? result.number() : about.to());
    }
}
