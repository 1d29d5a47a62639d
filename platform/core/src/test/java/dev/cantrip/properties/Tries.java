package dev.cantrip.properties;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** How many times each property of a class is tried. {@code -Dcantrip.fuzz=N} tries it N times as often. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@AddLifecycleHook(value = Tries.Hook.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
@interface Tries {
    int value();

    final class Hook implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            int tries = context.containerClass().getAnnotation(Tries.class).value();
            context.attributes().setTries(tries * Integer.getInteger("cantrip.fuzz", 1));
            return property.execute();
        }
    }
}
