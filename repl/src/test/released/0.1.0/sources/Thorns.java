import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.*;
import dev.cantrip.plugin.*;
import dev.cantrip.store.Data;
import dev.cantrip.world.*;
import org.pf4j.Extension;

/** One extension of each type. The plugin counts the hits that land on anything. */
@Extension
public class Thorns implements RegistryExtension {
    static final Attribute HEALTH = Attribute.of("Health");

    @Extension
    public static class Prick implements ExecutionExtension {
        public String name() {
            return "prick";
        }

        public void execute(Inputs in, Outputs out) {
            out.subtract(HEALTH, in.source().get("Attack"));
        }
    }

    @Extension
    public static class Half implements CalculationExtension {
        public String name() {
            return "halfAttack";
        }

        public double calculate(Inputs in) {
            return in.target().base("Attack") / 2;
        }
    }

    @Extension
    public static class Alive implements GuardExtension {
        public String name() {
            return "alive";
        }

        public boolean test(GuardInputs in) {
            return in.self().get(HEALTH) > 0;
        }
    }

    static class Tally implements ScopedSubsystem {
        double hits;

        public Data write(StateWriter writer) {
            return new Data().put("hits", hits);
        }

        public void read(Data data, StateReader reader) {
            hits = data.has("hits") ? data.number("hits") : 0;
        }
    }

    public void register(Source rules) {
        var tally = SubsystemDefinition.named("tally").perWorld(Tally.class, world -> new Tally());
        rules.tags("State.Prickly")
                .add(
                        tally,
                        Effect.named("Prickly")
                                .duration(10)
                                .grants("State.Prickly")
                                .modifiers(Modifier.add(Attribute.of("Attack"), Magnitude.calculation("halfAttack")))
                                .build())
                .on(AttributeEvent.class, event -> {
                    World world = event.entity().world();
                    if (event.attribute().equals("Health")) {
                        world.change(() -> tally.of(world).hits++);
                    }
                });
    }
}
