package dev.mochiquery.io.json;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;

/**
 * YAML's events with each alias replaced by the events of its anchor. Jackson's own replaying parser stops at 9,999
 * anchors, and its merge keys repeat a key that the map overrides.
 */
final class YamlAliases {
    /** The events that the anchors of one document may hold, and so the most that one alias can stand for. */
    static final int MAX_HELD = 1_000_000;

    /** Aliases may give {@link #MAX_HELD} events, and this many more for each one that is written. */
    private static final int MAX_EXPANSION = 100;

    private static final Event MAP_START =
            new MappingStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.AUTO);
    private static final Event MAP_END = new MappingEndEvent();
    private static final Event LIST_START =
            new SequenceStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.AUTO);
    private static final Event LIST_END = new SequenceEndEvent();

    private record Unfinished(Anchor anchor, int start, int depth) {}

    private record Span(int start, int end) {}

    private final Supplier<Event> written;
    private final List<Event> held = new ArrayList<>();
    private final Map<Anchor, Span> anchors = new HashMap<>();
    private final Deque<Unfinished> unfinished = new ArrayDeque<>();
    private long allowance = MAX_HELD;
    private int depth;
    private int replayAt;
    private int replayEnd;

    YamlAliases(Supplier<Event> written) {
        this.written = written;
    }

    /** How an event changes the number of lists and maps that are open. */
    static int nesting(Event event) {
        return event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
    }

    Event next() {
        Event event = replayAt < replayEnd ? held.get(replayAt++) : nextWritten();
        depth += nesting(event);
        if (!unfinished.isEmpty()) {
            hold(event);
        }
        return event;
    }

    private Event nextWritten() {
        Event event = written.get();
        allowance += MAX_EXPANSION;
        if (event instanceof AliasEvent alias) {
            return replay(alias.getAlias());
        } else if (event instanceof NodeEvent node && node.getAnchor().isPresent()) {
            anchors.remove(node.getAnchor().get());
            unfinished.push(new Unfinished(node.getAnchor().get(), held.size(), depth));
        } else if (event instanceof DocumentEndEvent) {
            anchors.clear();
            held.clear();
        }
        return event;
    }

    private Event replay(Anchor anchor) {
        Span span = anchors.get(anchor);
        if (span == null) {
            throw new BadFile("the alias " + BadRow.quoted("*" + anchor.getValue())
                    + " has no anchor that ends before it. If it is text, put it in quotes");
        }
        allowance -= span.end() - span.start();
        if (allowance < 0) {
            throw new BadFile("its aliases expand to over " + MAX_EXPANSION + " times what is written");
        }
        replayAt = span.start() + 1;
        replayEnd = span.end();
        return held.get(span.start());
    }

    private void hold(Event event) {
        if (held.size() == MAX_HELD) {
            throw new BadFile("its anchors, with their aliases expanded, hold over a million keys and values");
        }
        held.add(withoutMarks(event));
        if (unfinished.element().depth() == depth) {
            Unfinished finished = unfinished.pop();
            anchors.putIfAbsent(finished.anchor(), new Span(finished.start(), held.size()));
        }
    }

    /** A mark keeps the text around it in memory. */
    private static Event withoutMarks(Event event) {
        if (event.getStartMark().isEmpty()) {
            return event;
        } else if (event instanceof ScalarEvent scalar) {
            return new ScalarEvent(
                    Optional.empty(),
                    scalar.getTag(),
                    scalar.getImplicit(),
                    scalar.getValue(),
                    scalar.getScalarStyle());
        }
        return switch (event.getEventId()) {
            case MappingStart -> MAP_START;
            case MappingEnd -> MAP_END;
            case SequenceStart -> LIST_START;
            default -> LIST_END;
        };
    }
}
