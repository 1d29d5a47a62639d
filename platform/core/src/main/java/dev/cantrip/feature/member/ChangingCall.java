package dev.cantrip.feature.member;

import dev.cantrip.error.Origin;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Game;

/**
 * A call of code that may change a feature's state without saying so. Undo is told before it runs, and lasting modifiers
 * catch up before its result is written, since their scripts would overwrite that.
 */
final class ChangingCall implements Call {
    private final Call call;
    private boolean caughtUp;

    private ChangingCall(Call call) {
        this.call = call;
    }

    static Member.Body around(Member.Body code) {
        return (self, call) -> {
            // On a client, an action can only ask the server.
            if (!call.game().world().isAuthority()) {
                code.run(self, call);
                return;
            }
            call.game().world().callStack().checkWritable();
            var changing = new ChangingCall(call);
            code.run(self, changing);
            changing.catchUp();
        };
    }

    private void catchUp() {
        if (!caughtUp) {
            caughtUp = true;
            game().world().change(() -> {});
        }
    }

    @Override
    public ValueWriter result() {
        catchUp();
        return call.result();
    }

    @Override
    public int count() {
        return call.count();
    }

    @Override
    public Argument argument(int index, String parameter) {
        return call.argument(index, parameter);
    }

    @Override
    public Game game() {
        return call.game();
    }

    @Override
    public Origin origin() {
        return call.origin();
    }
}
