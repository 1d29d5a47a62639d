package dev.cantrip.script.context;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.world.Definition;
import dev.cantrip.world.rules.RuleEntry;

/** The function that defines one kind of rule: it has the kind read the call, and hands the rule to the running mode. */
public record Definer(RuleType<?, ?> type) implements Member.Body {
    @Override
    public void run(Object self, Call call) {
        ScriptContext context = ScriptContext.of(call);
        String name = call.argument(0, "name").string();
        String label = type.kind().label() + " " + Names.quote(name);
        Origin origin = context.definer(label);
        RuleEntry entry;
        try {
            entry = read(type, origin, (ScriptCall) call);
        } catch (CantripException mistake) {
            CantripException worded = (mistake.sentence().contains(label) ? mistake : mistake.within(label)).at(origin);
            context.mode().refuse(worded);
            entry = new RuleEntry(type.standInFor(name, origin, call).orElseThrow(() -> worded), false, "");
        }
        context.mode().define(entry);
        context.writeRule(entry.definition(), call.result());
    }

    /** Reads a call of that kind's defining function. */
    public static RuleEntry read(RuleType<?, ?> type, Origin origin, ScriptCall call) {
        ScriptContext context = ScriptContext.of(call);
        String name = call.argument(0, "name").string();
        Definition rule = type.define(name, origin, call);
        String fingerprint = call.fingerprint();
        RunMode mode = context.mode();
        Call kept = call.kept();
        return new RuleEntry(
                rule,
                false,
                fingerprint,
                new RuleEntry.Script(
                        type,
                        kept,
                        later -> context.run(mode, Budget.UNLIMITED, () -> later.define(name, origin, kept))));
    }
}
