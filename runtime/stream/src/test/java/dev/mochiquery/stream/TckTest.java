package dev.mochiquery.stream;

import static dev.mochiquery.stream.Queries.eventTime;
import static dev.mochiquery.stream.Queries.sum;

import dev.mochiquery.runtime.WindowSource;
import java.util.List;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;
import org.reactivestreams.FlowAdapters;
import reactor.core.publisher.Flux;

class TckTest {
    @TestFactory
    List<DynamicContainer> obeysTheRules() {
        return List.of(
                Tck.verify("run", source -> Streams.toFlow(Streams.run(source, Queries::same))),
                Tck.verify(
                        "run as a Flux, unfused",
                        source -> FlowAdapters.toFlowPublisher(
                                Streams.toFlux(Streams.run(source.hide(), Queries::same)))),
                Tck.verify("windows", source -> Streams.toFlow(Streams.windows(source, eventTime(1), pane -> sum()))),
                Tck.verify("join", source -> {
                    WindowSource<Flux<?>> input =
                            Streams.input(source, eventTime(1).holdingAtMost(1000));
                    return Streams.toFlow(Streams.joinWindows(Queries::sides, input, input));
                }));
    }
}
