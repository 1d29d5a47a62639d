package dev.cantrip.world;

/** Something that happened in a world, for listeners to hear. */
public interface Event {}
