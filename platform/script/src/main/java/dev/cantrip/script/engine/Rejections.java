package dev.cantrip.script.engine;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.TruffleStackTrace;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.FrameInstance;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.js.nodes.promise.PromiseReactionJobNode.PromiseReactionJobRootNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.PromiseRejectionTracker;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.UserScriptException;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.PromiseReactionRecord;
import dev.cantrip.error.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/**
 * Throws the first rejection that nothing has handled, once the promises' jobs have run. GraalJS's own tracker gives no place
 * for a reason that is not an {@code Error}, or when there are several.
 */
final class Rejections implements PromiseRejectionTracker {
    private final JSContext language;
    private final Map<JSDynamicObject, AbstractTruffleException> unhandled = new LinkedHashMap<>();

    /** A reason passes down a chain of promises, and keeps the place at which it entered. */
    private @Nullable Rejection latest;

    /** The latest, as it was when the jobs last ended. */
    private @Nullable Rejection ofLastJobs;

    /** @param thrown the reason as an exception, which has no place unless it is an {@code Error} */
    private record Rejection(Object reason, AbstractTruffleException thrown, AbstractTruffleException failure) {}

    private Rejections(JSContext language) {
        this.language = language;
    }

    static Rejections track(JSRealm realm) {
        var rejections = new Rejections(realm.getContext());
        realm.getContext().setPromiseRejectionTracker(realm.getAgent(), rejections);
        return rejections;
    }

    /** A top level that awaits a rejected promise throws its bare reason. This gives that rejection, which has a place. */
    Optional<AbstractTruffleException> behind(PolyglotException thrown) {
        return Optional.ofNullable(ofLastJobs)
                .filter(last -> last.thrown instanceof UserScriptException
                        && thrown.getSourceLocation() == null
                        && Objects.equals(last.thrown.getMessage(), thrown.getMessage()))
                .map(Rejection::failure);
    }

    @Override
    public void promiseRejected(JSDynamicObject promise, Object reason) {
        if (latest == null || !latest.reason.equals(reason)) {
            AbstractTruffleException thrown = JSRuntime.getException(reason, null);
            latest = new Rejection(reason, thrown, thrown instanceof UserScriptException ? placed(reason) : thrown);
        }
        unhandled.put(promise, latest.failure);
        // Until then GraalJS does not look for jobs, and so would not come back here.
        language.getLanguage().getPromiseJobsQueueEmptyAssumption().invalidate();
    }

    private static AbstractTruffleException placed(Object reason) {
        String sentence = "A promise was rejected with " + shown(reason) + ", and nothing handled it.";
        JSException failure = JSException.create(JSErrorType.Error, sentence, handlerThatThrew());
        TruffleStackTrace.fillIn(failure);
        return failure;
    }

    /** A function that was given to {@code then} has returned by the time that its promise is rejected. */
    private static @Nullable Node handlerThatThrew() {
        JSFunctionObject job = Truffle.getRuntime()
                .iterateFrames(frame ->
                        ((RootCallTarget) frame.getCallTarget()).getRootNode() instanceof PromiseReactionJobRootNode
                                ? JSFrameUtil.getFunctionObject(frame.getFrame(FrameInstance.FrameAccess.READ_ONLY))
                                : null);
        for (Property held : job == null ? List.<Property>of() : job.getShape().getPropertyListInternal(true)) {
            if (DynamicObjectLibrary.getUncached().getOrDefault(job, held.getKey(), null)
                            instanceof PromiseReactionRecord reaction
                    && reaction.getHandler() != null
                    && reaction.getHandler().callback() instanceof JSFunctionObject handler) {
                return handler.getFunctionData().getRootNode();
            }
        }
        return null;
    }

    /** It runs none of the script's code. */
    private static String shown(Object reason) {
        return Strings.isTString(reason)
                ? Names.quote(reason.toString())
                : JSRuntime.toDisplayString(reason, false).toString();
    }

    @Override
    public void promiseRejectionHandled(JSDynamicObject promise) {
        unhandled.remove(promise);
    }

    @Override
    public void promiseReactionJobsProcessed() {
        ofLastJobs = latest;
        latest = null;
        if (!unhandled.isEmpty()) {
            AbstractTruffleException first = unhandled.values().iterator().next();
            unhandled.clear();
            throw first;
        }
    }

    @Override
    public void promiseRejectedAfterResolved(JSDynamicObject promise, Object reason) {}

    @Override
    public void promiseResolvedAfterResolved(JSDynamicObject promise, Object value) {}
}
