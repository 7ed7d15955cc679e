package dev.mochiquery.stream;

import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import reactor.core.scheduler.Schedulers;

/**
 * Sends a pump's requests upstream. A synchronous source emits inside the request, so requests are sent outside the
 * pump's turn, never nested, and to each input in rotation: none can keep the timers or the other inputs out.
 */
final class Requester {
    private final Inlet[] inlets;
    private final boolean freesCaller;
    private final AtomicInteger calls = new AtomicInteger();

    /**
     * @param freesCaller whether a source that keeps on emitting moves to a thread of its own. The caller may be a timer
     *     or another input, and neither can do its own work until it is given back.
     */
    Requester(Inlet[] inlets, boolean freesCaller) {
        this.inlets = inlets;
        this.freesCaller = freesCaller;
    }

    void send() {
        if (calls.getAndIncrement() != 0 || !sendRound()) {
            return;
        }
        if (freesCaller) {
            runElsewhere(this::sendAll);
        } else {
            sendAll();
        }
    }

    /** On a thread that may block. If there is none to be had, the caller's is better than a stream that hangs. */
    static void runElsewhere(Runnable task) {
        try {
            Schedulers.boundedElastic().schedule(task);
        } catch (RejectedExecutionException noThread) {
            task.run();
        }
    }

    private void sendAll() {
        boolean hasMore = true;
        while (hasMore) {
            hasMore = sendRound();
        }
    }

    /** Returns whether more requests came up meanwhile. */
    private boolean sendRound() {
        int answered = calls.get();
        for (Inlet inlet : inlets) {
            inlet.sendRequest();
        }
        return calls.addAndGet(-answered) != 0;
    }
}
