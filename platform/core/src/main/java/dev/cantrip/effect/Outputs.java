package dev.cantrip.effect;

/** What an execution does, to the target unless it says otherwise. It is reused, and valid only during the call. */
public interface Outputs extends BaseOutputs {
    BaseOutputs source();

    /** Adds a tag to the effect's, for hooks and the caller to see. */
    void tag(String tag);

    /** Marks the execution successful, so that its entry's conditional effects apply. */
    void succeed();
}
