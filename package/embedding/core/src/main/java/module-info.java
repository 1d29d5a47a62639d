module game {
    requires dev.cantrip.core;
}
