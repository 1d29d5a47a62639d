package dev.cantrip.script.failure;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.error.ScriptFrame;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.script.module.ApiModules;
import dev.cantrip.world.calls.Heap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Turns what GraalJS throws into one sentence at the user's own line, with nothing of the engine. */
public final class Failures {
    /** The reason for a stop that the user asked for. */
    public static final String INTERRUPTED = "interrupted";

    private static final Pattern UNDEFINED = Pattern.compile("ReferenceError: (\\S+) is not defined");
    private static final Pattern NO_EXPORT =
            Pattern.compile("SyntaxError: The requested module '(.*)' does not provide an export named '(.*)'");
    private static final Pattern JSON = Pattern.compile("SyntaxError: (.* JSON(?: input)?)(?: at position (\\d+))?");
    private static final String ASSERTION = "AssertionError: ";
    private static final Set<String> TIMERS = Set.of("setTimeout", "setInterval", "setImmediate", "performance");
    private static final Set<String> OUTSIDE = Set.of("require", "process", "fetch", "window", "document", "Java");
    private static final Map<String, String> OF_VITEST = Map.of(
            "beforeAll", " No world outlives a test: define rules at the top level, and spawn in beforeEach.",
            "afterAll", " No world outlives a test: use afterEach.",
            "vi", " Tests have no mocks or timers: use world.force and world.advance.");
    private static final int LONGEST = 4000;

    private final Places places;
    private final CallStacks stacks;
    private final ImportedText importedText;
    private final ApiModules modules;
    private Supplier<Collection<String>> namesInScope = List::of;
    private Function<Value, Optional<String>> thrownObject = value -> Optional.empty();

    public Failures(Places places, CallStacks stacks, ImportedText importedText, ApiModules modules) {
        this.stacks = stacks;
        this.importedText = importedText;
        this.places = places;
        this.modules = modules;
    }

    /** Where to look for the name that an undefined one was meant to be. */
    public void suggestFrom(Supplier<Collection<String>> names) {
        namesInScope = names;
    }

    /** How to show a thrown object that is no {@code Error}. It gives nothing for any other value. */
    public void showThrownWith(Function<Value, Optional<String>> printer) {
        thrownObject = printer;
    }

    /** Gives the exception that Java callers see. {@code stopped} is why the watchdog stopped the call, if it did. */
    public RuntimeException translate(PolyglotException thrown, @Nullable String stopped) {
        Throwable host = thrown.isHostException() ? thrown.asHostException() : null;
        if (INTERRUPTED.equals(stopped)
                || host instanceof StoppedException
                || (stopped == null && thrown.isInterrupted())) {
            return new StoppedException();
        }
        List<SourceSection> calls = places.callsTo(thrown);
        List<ScriptFrame> stack = stacks.ofCaught(thrown);
        if (stopped == null && host instanceof CantripException mistakes) {
            // One that began further in has a stack already, which goes on through these calls.
            CantripException traced = CantripException.of(mistakes.mistakes().stream()
                    .map(each -> each.withStack(CallStacks.joined(each.stack(), stack)))
                    .toList());
            return calls.isEmpty() ? traced : place(traced, calls.get(0));
        }
        return word(thrown, host, calls, stopped).withStack(stack);
    }

    private CantripException word(
            PolyglotException thrown, @Nullable Throwable host, List<SourceSection> calls, @Nullable String stopped) {
        Origin innermost = calls.isEmpty() ? Origin.UNKNOWN : places.startOf(calls.get(0));
        if (stopped != null) {
            return new CantripException(stopped, innermost, thrown);
        }
        boolean exhausted = host == null && thrown.isResourceExhausted();
        if (host instanceof StackOverflowError
                || (exhausted && finds("(?i)stack", String.valueOf(thrown.getMessage())))) {
            return new CantripException("The script recursed or nests too deeply.", innermost, thrown);
        }
        if (host instanceof OutOfMemoryError || exhausted) {
            return new CantripException("The script ran out of memory. " + Heap.advice(), innermost, thrown);
        }
        Optional<String> object = host == null && !thrown.isSyntaxError()
                ? Optional.ofNullable(thrown.getGuestObject())
                        .flatMap(value -> value.isNull() ? Optional.of(value.toString()) : thrownObject.apply(value))
                : Optional.empty();
        if (object.isPresent()) {
            return new CantripException(tidy("The script threw " + object.get() + "."), innermost, thrown);
        }
        String message = String.valueOf(host == null ? thrown.getMessage() : host);
        if (message.startsWith(ASSERTION) && !calls.isEmpty()) {
            return new CantripException(tidy(message.substring(ASSERTION.length())), inTest(calls), thrown);
        }
        Matcher noExport = NO_EXPORT.matcher(message);
        if (noExport.matches() && !calls.isEmpty()) {
            String name = noExport.group(2);
            String module = noExport.group(1);
            String sentence = noExport(module, name, modules.exports().getOrDefault(module, List.of()));
            return new CantripException(sentence, places.wordIn(calls.get(0), sentence), thrown);
        }
        // With no call of the user's to blame, it is an imported file that does not parse.
        Matcher json = JSON.matcher(message);
        if (json.matches() && calls.isEmpty()) {
            int offset = json.group(2) == null ? Integer.MAX_VALUE : Integer.parseInt(json.group(2));
            return new CantripException(tidy(json.group(1) + "."), places.inLatestFile(offset), thrown);
        }
        return new CantripException(reword(message, calls, innermost), innermost, thrown);
    }

    /** The sentence for an import of a name that is not among a module's exports. */
    public static String noExport(String module, String name, Collection<String> exports) {
        String hint = module.equals("cantrip") && OF_VITEST.containsKey(name)
                ? OF_VITEST.get(name)
                : Names.hint(name, exports);
        return "The module " + Names.quote(module) + " has no export " + Names.quote(name) + "." + hint;
    }

    /** Moves mistakes that have no place, or just the start of this call, to the words they are about. */
    public CantripException place(CantripException mistakes, SourceSection call) {
        return CantripException.of(
                mistakes.mistakes().stream().map(each -> placeOne(each, call)).toList());
    }

    private CantripException placeOne(CantripException mistake, SourceSection call) {
        Origin start = places.startOf(call);
        String sentence = mistake.sentence()
                + mistake.unknownName()
                        .map(name -> importedText.whyAName(name, mistake.sentence()))
                        .orElse("");
        if (mistake.origin().isKnown() && !mistake.origin().equals(start)) {
            return new CantripException(sentence, mistake.origin(), mistake);
        }
        Origin word = places.wordIn(call, mistake.sentence());
        List<ScriptFrame> stack = new ArrayList<>(mistake.stack());
        if (!stack.isEmpty() && stack.get(0).origin().equals(start)) {
            stack.set(0, new ScriptFrame(stack.get(0).function(), word));
        }
        return new CantripException(sentence, word, mistake).withStack(stack);
    }

    /** The innermost call in the test's own file, since the line of a shared assertion would not say which failed. */
    private Origin inTest(List<SourceSection> calls) {
        org.graalvm.polyglot.Source test = calls.get(calls.size() - 1).getSource();
        return places.startOf(calls.stream()
                .filter(call -> call.getSource().equals(test))
                .findFirst()
                .orElseThrow());
    }

    private String reword(String message, List<SourceSection> calls, Origin innermost) {
        Matcher undefined = UNDEFINED.matcher(message);
        if (!undefined.matches()) {
            return tidy(Rewording.of(message, innermost.text()));
        }
        // GraalJS says the same of a name that is declared, but has no value yet.
        String name = undefined.group(1);
        CharSequence code = calls.isEmpty() ? "" : calls.get(0).getSource().getCharacters();
        String word = "(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])";
        if (finds("(?m)^\\h*+import\\b[^'\";]*" + word + "(?!\\s++as\\b)[^'\";]*+['\"]\\.", code)) {
            return Names.quote(name) + " has no value yet, because this module and the one that exports it import each"
                    + " other. Use it inside a function, or name a rule by a string.";
        }
        if (finds("(?m)^(?:export )?(?:const|let|class) " + word, code)) {
            return Names.quote(name) + " is used before its declaration has run."
                    + " Move that up, or name a rule by a string.";
        }
        return Names.quote(name) + " is not defined." + hint(name);
    }

    private static boolean finds(String pattern, CharSequence code) {
        return Pattern.compile(pattern).matcher(code).find();
    }

    private String hint(String name) {
        if (name.equals("BigInt")) {
            return " " + Rewording.NO_BIGINT;
        }
        for (Map.Entry<String, List<String>> module : modules.exports().entrySet()) {
            if (module.getValue().contains(name)) {
                return " Add it to the import from " + Names.quote(module.getKey()) + ".";
            }
        }
        if (OF_VITEST.containsKey(name)) {
            return OF_VITEST.get(name);
        }
        if (TIMERS.contains(name)) {
            return " Scripts have no timers or real clock: use an effect, an ability or world.time.";
        }
        if (OUTSIDE.contains(name)) {
            return " Scripts are ES modules with no files, network, processes or Java.";
        }
        return Names.nearest(name, namesInScope.get()).map(Names::didYouMean).orElse("");
    }

    private static String tidy(String text) {
        return SafeText.of(text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text);
    }
}
