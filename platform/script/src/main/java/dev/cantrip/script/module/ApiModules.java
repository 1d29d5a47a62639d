package dev.cantrip.script.module;

import dev.cantrip.error.Origin;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The modules that are on no disk, but are made from what features declare. */
public interface ApiModules {
    /**
     * The code of the module that an import names. Empty if it is not of this kind.
     *
     * @param origin finds the import, which is slow
     */
    Optional<String> code(String specifier, Supplier<Origin> origin);

    /** What each module exports, by its specifier, for suggestions. */
    Map<String, List<String>> exports();
}
