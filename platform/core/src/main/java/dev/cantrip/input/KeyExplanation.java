package dev.cantrip.input;

import dev.cantrip.clock.Flicks;
import dev.cantrip.input.pipeline.Pipeline;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The explanation of a player's last key press. It begins with where the key went, and grows over later frames as the
 * actions change state, so that a hold which triggers a second later, and all that it causes, is part of it.
 */
final class KeyExplanation {
    private final Input input;
    private final Trace trace;
    private @Nullable Step explanation;

    KeyExplanation(Input input) {
        this.input = input;
        this.trace = input.world.trace();
    }

    Optional<Step> last() {
        return Optional.ofNullable(explanation);
    }

    void forget() {
        explanation = null;
    }

    /** Opens a step if this frame has something to tell, and returns whether it did. */
    boolean open(List<Key> pressed) {
        if (!trace.isOn()) {
            return false;
        }
        if (!pressed.isEmpty()) {
            trace.open(
                    Step.Kind.INPUT,
                    pressed.stream().map(Key::name).collect(Collectors.joining(", ")),
                    "pressed by " + input.player + " at " + now());
            List<Binding> bindings = input.bindings();
            pressed.forEach(key -> follow(key, bindings));
            return true;
        }
        List<LiveAction> changed = input.actions.values().stream()
                .filter(action -> action.state != action.before)
                .toList();
        boolean triggers = changed.stream().anyMatch(action -> action.state == TriggerState.TRIGGERED);
        // A mere release does not push aside the explanation of something that has happened since.
        if (explanation == null || changed.isEmpty() || !(triggers || trace.isLast(explanation))) {
            return false;
        }
        trace.reopen(explanation);
        return true;
    }

    void close() {
        trace.close();
        explanation = trace.last().orElse(null);
    }

    /** Adds an action's state, if that has changed or one of the pressed keys gave its value. */
    void tell(LiveAction action, List<Key> pressed) {
        boolean fed = action.mappings.stream()
                .anyMatch(mapping -> mapping.supplied && pressed.stream().anyMatch(mapping.binding::shares));
        if (!trace.isRecording() || (action.state == action.before && !fed)) {
            return;
        }
        String triggers = Stream.concat(
                        action.mappings.stream()
                                .filter(mapping -> mapping.supplied)
                                .map(mapping -> mapping.binding.mapping().pipeline),
                        Stream.of(action.action.pipeline))
                .flatMap(pipeline -> pipeline.triggers().stream())
                .map(Pipeline::describe)
                .distinct()
                .collect(Collectors.joining(", "));
        String ending = action.before == TriggerState.TRIGGERED
                ? "completed"
                : action.before == TriggerState.ONGOING ? "canceled" : "none";
        String detail = switch (action.state) {
            case TRIGGERED ->
                action.action.type().format(action.value) + (triggers.isEmpty() ? "" : ", by " + triggers);
            case ONGOING -> "still waiting for " + triggers;
            case NONE ->
                action.before == TriggerState.TRIGGERED
                        ? ""
                        : triggers.isEmpty() ? "its value is zero" : "not met: " + triggers;
        };
        String when = pressed.isEmpty() ? "at " + now() : "";
        trace.add(
                Step.Kind.OUTCOME,
                action.action.name(),
                action.state == TriggerState.NONE ? ending : action.state.word(),
                Stream.of(when, detail).filter(part -> !part.isEmpty()).collect(Collectors.joining(", ")));
    }

    private void follow(Key key, List<Binding> bindings) {
        List<Binding> mapped =
                bindings.stream().filter(binding -> binding.shares(key)).toList();
        for (Binding binding : mapped) {
            trace.add(
                    Step.Kind.OUTCOME,
                    binding.context().name(),
                    "",
                    binding.key() + " → " + binding.action().name() + fate(binding));
        }
        if (mapped.isEmpty()) {
            List<String> inactive = input.world.registry().all(InputContext.KIND).stream()
                    .filter(context -> bindings.stream()
                            .noneMatch(binding -> binding.context().equals(context)))
                    .filter(context -> context.mappings().stream()
                            .anyMatch(mapping ->
                                    mapping.key().filter(key::overlaps).isPresent()))
                    .map(InputContext::name)
                    .toList();
            trace.add(
                    Step.Kind.OUTCOME,
                    key.name(),
                    "",
                    "no active context maps it"
                            + (inactive.isEmpty() ? "" : "; not active: " + String.join(", ", inactive)));
        }
    }

    private String fate(Binding binding) {
        if (!binding.isLive()) {
            return ": hidden by " + binding.hiddenBy();
        }
        LiveMapping live = input.live.stream()
                .filter(each -> each.binding.equals(binding))
                .findFirst()
                .orElse(null);
        if (live != null && !live.blockedBy.isEmpty()) {
            return ": blocked by the chord of " + live.blockedBy;
        }
        String pipeline = binding.mapping().describePipeline();
        if (live == null || pipeline.isEmpty()) {
            return "";
        }
        return " (" + pipeline + "): "
                + (live.state == TriggerState.NONE
                        ? "not met"
                        : live.state.word() + ", " + binding.action().type().format(live.value));
    }

    private String now() {
        return Flicks.format(input.world.scheduler().now());
    }
}
