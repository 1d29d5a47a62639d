/** The JUnit extension with which a plugin's author tests its built jar. Depends on runtime and JUnit. */
@NullMarked
package dev.cantrip.testkit;

import org.jspecify.annotations.NullMarked;
