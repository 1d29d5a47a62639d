package dev.cantrip.feature.member;

import dev.cantrip.world.World;

/** Wraps code that may change a feature's state without saying so. Undo is told before it runs, and lasting modifiers after. */
record ChangingBody(Member.Body code) implements Member.Body {
    @Override
    public void run(Object self, Call call) {
        World world = call.game().world();
        // On a client, an action can only ask the server.
        if (world.isAuthority()) {
            world.callStack().checkWritable();
        }
        code.run(self, call);
        if (world.isAuthority()) {
            world.change(() -> {});
        }
    }
}
