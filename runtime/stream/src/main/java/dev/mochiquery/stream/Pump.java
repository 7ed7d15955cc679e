package dev.mochiquery.stream;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Subscription;
import reactor.core.CoreSubscriber;
import reactor.core.Fuseable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Operators;
import reactor.util.context.Context;

/**
 * One subscription to a {@link Stage}. Events, requests and timers come on any thread. Whichever finds the pump free
 * takes the turn, and works until nothing is left; the others leave their signal and go. So nothing blocks, and the
 * stage needs no locks.
 */
final class Pump<O> implements Subscription {
    /** The most events that are asked of an input ahead of time. */
    static final int BATCH = 256;

    /** How many events are pulled from a fused source before other signals are looked at. */
    private static final int PULL = 4096;

    private final Stage stage;
    private final Stage.Pace pace;
    private final Outbox<O> out;
    private final Inlet[] inlets;
    private final Requester requester;
    private final Timekeeper timekeeper;
    private final boolean isSolo;

    private final Turn turn = new Turn();

    /** Until then an input gets one batch only, or a synchronous one would keep the next from being subscribed to. */
    private volatile boolean isAtLastInput;

    private int openInputs;
    private boolean hasNewRequests;
    private volatile boolean hasEnded;
    private @Nullable Throwable error;

    private Pump(Stage stage, Outbox<O> out, int inputs) {
        this.stage = stage;
        this.out = out;
        pace = stage.pace();
        isSolo = inputs == 1 && pace != Stage.Pace.BY_THE_CLOCK;
        openInputs = inputs;
        inlets = new Inlet[inputs];
        Arrays.setAll(inlets, index -> new Inlet(this, index));
        requester = new Requester(inlets, pace == Stage.Pace.BY_THE_CLOCK);
        timekeeper = new Timekeeper(stage, inlets, this::signal);
        // The subscribing thread has the first turn.
        turn.signal();
    }

    /** A stream that makes a stage for each subscription. */
    static <O> Flux<O> flux(List<? extends Flux<?>> sources, Function<Outbox<O>, Stage> stages) {
        return new Flux<>() {
            @Override
            public void subscribe(CoreSubscriber<? super O> subscriber) {
                Outbox<O> out = new Outbox<>(subscriber);
                Pump<O> pump;
                try {
                    pump = new Pump<>(stages.apply(out), out, sources.size());
                } catch (Throwable failure) {
                    Operators.error(subscriber, failure);
                    return;
                }
                subscriber.onSubscribe(pump);
                pump.start(sources);
            }
        };
    }

    private void start(List<? extends Flux<?>> sources) {
        try {
            if (!out.isClosed() && !stage.start()) {
                finish();
            }
        } catch (Throwable failure) {
            fail(failure);
        }
        work();
        for (int input = 0; input < inlets.length && isRunning(); input++) {
            isAtLastInput = input == inlets.length - 1;
            sources.get(input).subscribe(inlets[input]);
        }
    }

    @Override
    public void request(long count) {
        if (out.request(count)) {
            signal();
        }
    }

    @Override
    public void cancel() {
        out.close();
        release();
        signal();
    }

    Context context() {
        return out.context();
    }

    /** With one input and no timers, nothing is kept waiting if that input never gives the turn back. */
    boolean isSolo() {
        return isSolo;
    }

    void signal() {
        if (turn.signal()) {
            work();
        }
    }

    boolean tryTakeTurn() {
        return turn.tryTake();
    }

    /** Takes an event past the queue, and gives the turn back. */
    void acceptInTurn(Inlet inlet, Object event) {
        try {
            if (canTake(inlet)) {
                take(inlet, event);
            } else {
                inlet.enqueue(event);
            }
        } catch (Throwable failure) {
            fail(failure);
        }
        if (!(isSettledAfter(inlet) && turn.tryGiveBack())) {
            work();
        }
    }

    /** Whether a step would find nothing to do, as after most events. */
    private boolean isSettledAfter(Inlet taken) {
        if (pace == Stage.Pace.BY_THE_CLOCK || taken.expected <= BATCH / 2 || !isRunning()) {
            return false;
        }
        for (Inlet inlet : inlets) {
            if (!inlet.isComplete && inlet.hasSignal()) {
                return false;
            }
        }
        return true;
    }

    /** Once no row can have to wait, the input keeps the turn, and its events cost no atomic operations. */
    boolean tryKeepTurn() {
        if (!isSolo || !(pace == Stage.Pace.ALL_AT_ONCE || out.isUnbounded()) || !tryTakeTurn()) {
            return false;
        }
        // The demand may be so new that its signal is still to come.
        if (hasEnded || out.isBehind() || !inlets[0].isEmpty()) {
            work();
            return false;
        }
        return true;
    }

    /** Returns false if the stream is over, and the turn was given back. */
    boolean acceptInKeptTurn(Object event) {
        try {
            if (!out.isClosed()) {
                if (stage.accept(0, event)) {
                    return true;
                }
                finish();
            }
        } catch (Throwable failure) {
            fail(failure);
        }
        work();
        return false;
    }

    /** Works off all signals, and gives the turn back. */
    void work() {
        if (turn.workOff(this::step)) {
            sendRequests();
        }
    }

    void sendRequests() {
        requester.send();
    }

    /** Returns whether it has requests to send after the turn. */
    private boolean step() {
        hasNewRequests = false;
        try {
            out.flush();
            for (Inlet inlet : inlets) {
                read(inlet);
            }
            if (!isSolo && isRunning()) {
                timekeeper.keepTime();
            }
        } catch (Throwable failure) {
            fail(failure);
        }
        if (!isRunning()) {
            windUp();
        }
        return hasNewRequests;
    }

    private void windUp() {
        for (Inlet inlet : inlets) {
            inlet.discard();
        }
        if (out.isClosed()) {
            out.discard();
        } else if (!out.isBehind()) {
            out.end(error);
        }
    }

    private boolean isRunning() {
        return !hasEnded && !out.isClosed();
    }

    private boolean wantsEvents() {
        return !out.isBehind() && (pace == Stage.Pace.AHEAD || pace == Stage.Pace.BY_THE_CLOCK || out.demand() > 0);
    }

    private boolean canTake(Inlet inlet) {
        return isRunning() && (pace == Stage.Pace.BY_THE_CLOCK || !out.isBehind()) && stage.isReadyFor(inlet.index);
    }

    private void read(Inlet inlet) {
        if (inlet.isComplete || !inlet.isSubscribed()) {
            return;
        }
        Fuseable.QueueSubscription<?> fused = inlet.fused();
        if (fused != null) {
            pull(inlet, fused);
        } else if (!inlet.isEmpty() && canTake(inlet)) {
            takeQueued(inlet);
        }
        if (!isRunning()) {
            return;
        }
        if (inlet.isExhausted()) {
            if (stage.isReadyFor(inlet.index)) {
                complete(inlet);
            }
        } else if (fused == null && inlet.expected <= BATCH / 2 && wantsEvents()) {
            askForMore(inlet);
        }
    }

    private void pull(Inlet inlet, Fuseable.QueueSubscription<?> source) {
        if (!isRunning() || out.isBehind()) {
            return;
        }
        // Locals, since each read of a volatile makes the JIT load the fields anew.
        Stage taker = stage;
        Outbox<O> rows = out;
        boolean needsDemand = pace != Stage.Pace.AHEAD && !rows.isUnbounded();
        for (int pulled = 0; pulled < PULL; pulled++) {
            // The end is due even when no more rows are asked for.
            if (rows.isClosed() || rows.isBehind() || (needsDemand && rows.demand() == 0 && !source.isEmpty())) {
                return;
            }
            Object event = inlet.pull(source);
            if (event == null) {
                return;
            }
            if (!taker.accept(0, event)) {
                finish();
                return;
            }
        }
        signal();
    }

    private void takeQueued(Inlet inlet) {
        Object event;
        while (canTake(inlet) && (event = inlet.poll()) != null) {
            take(inlet, event);
        }
        // That may have made the stage ready for an input that was passed over.
        signal();
    }

    private void take(Inlet inlet, Object event) {
        inlet.expected--;
        inlet.hasStirred = true;
        if (!stage.accept(inlet.index, event)) {
            finish();
        }
    }

    private void askForMore(Inlet inlet) {
        long wanted = pace == Stage.Pace.ON_DEMAND ? Math.min(out.demand(), BATCH) : BATCH;
        if (inlet.expected <= wanted / 2 && (isAtLastInput || !inlet.wasAsked())) {
            inlet.expect(wanted - inlet.expected);
            hasNewRequests = true;
        }
    }

    private void complete(Inlet inlet) {
        inlet.isComplete = true;
        Throwable failure = inlet.error();
        if (failure != null) {
            fail(failure);
        } else if (!stage.complete(inlet.index) || --openInputs == 0) {
            finish();
        } else {
            signal();
        }
    }

    private void finish() {
        end();
        if (!out.isClosed()) {
            stage.finish();
        }
    }

    /** A later failure takes the place of the first: it comes from work that was put off, whose rows are due sooner. */
    private void fail(Throwable failure) {
        boolean wasRunning = isRunning();
        error = failure;
        end();
        if (wasRunning) {
            try {
                stage.abandon();
            } catch (Throwable later) {
                error = later;
            }
        }
    }

    private void end() {
        hasEnded = true;
        release();
    }

    private void release() {
        timekeeper.stop();
        for (Inlet inlet : inlets) {
            inlet.cancel();
        }
    }
}
