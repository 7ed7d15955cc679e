package dev.mochiquery.stream;

import dev.mochiquery.runtime.Millis;

/** Tells a stage when its deadline has come, or an input has been silent for too long. It works in the pump's turn. */
final class Timekeeper {
    private final Stage stage;
    private final Inlet[] inlets;
    private final Runnable signal;
    private final Alarm alarm;
    private final boolean watchesSilence;

    /** {@code signal} asks the pump for another step. */
    Timekeeper(Stage stage, Inlet[] inlets, Runnable signal) {
        this.stage = stage;
        this.inlets = inlets;
        this.signal = signal;
        alarm = new Alarm(signal);
        watchesSilence = stage.pace() == Stage.Pace.BY_THE_CLOCK;
    }

    void keepTime() {
        boolean hasRung = alarm.takeRing();
        long deadline = Stage.NEVER;
        if (watchesSilence) {
            for (Inlet inlet : inlets) {
                deadline = Math.min(deadline, watchSilence(inlet, hasRung));
            }
        }
        if (hasRung) {
            stage.wake(alarm.now());
            signal.run();
        }
        alarm.ringBy(Math.min(deadline, stage.deadline()));
    }

    /** Returns when the input will have been silent for too long. */
    private long watchSilence(Inlet inlet, boolean hasRung) {
        long patience = stage.patience(inlet.index);
        if (patience == 0 || inlet.isComplete || inlet.expected == 0 || !inlet.isEmpty()) {
            return Stage.NEVER;
        }
        if (inlet.hasStirred) {
            inlet.hasStirred = false;
            inlet.silentAt = Millis.after(alarm.now(), patience);
        } else if (hasRung && alarm.now() >= inlet.silentAt) {
            inlet.silentAt = Stage.NEVER;
            stage.silent(inlet.index);
        }
        return inlet.silentAt;
    }

    /** May be called from anywhere. */
    void stop() {
        alarm.stop();
    }
}
