package dev.mochiquery.runtime;

import com.google.common.collect.testing.ListTestSuiteBuilder;
import com.google.common.collect.testing.TestStringListGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.ListFeature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import junit.framework.TestCase;
import junit.framework.TestSuite;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Guava's suite for the contract of {@link List}. */
class ResultListContractTest {
    @TestFactory
    DynamicNode aSmallList() {
        return suite(
                "small",
                ResultListContractTest::filled,
                CollectionFeature.SERIALIZABLE,
                CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION);
    }

    /** The suite's lists have three elements, so they are a view of a long one, astride a chunk's end. */
    @TestFactory
    Stream<DynamicNode> acrossAChunkBoundary() {
        return Stream.of(2_047, 4_094)
                .map(before -> suite("after " + before, elements -> {
                    List<String> all = new ArrayList<>(Collections.nCopies(before, "padding"));
                    all.addAll(elements);
                    return filled(all).subList(before, all.size());
                }));
    }

    private static List<String> filled(List<String> elements) {
        ResultList<String> list = new ResultList<>(0);
        elements.forEach(list::add);
        return list;
    }

    private static DynamicNode suite(
            String name, Function<List<String>, List<String>> factory, CollectionFeature... more) {
        return node(ListTestSuiteBuilder.using(new TestStringListGenerator() {
                    @Override
                    protected List<String> create(String[] elements) {
                        return factory.apply(Arrays.asList(elements));
                    }
                })
                .named(name)
                .withFeatures(ListFeature.GENERAL_PURPOSE, CollectionFeature.ALLOWS_NULL_VALUES, CollectionSize.ANY)
                .withFeatures(more)
                .createTestSuite());
    }

    private static DynamicNode node(junit.framework.Test test) {
        return test instanceof TestSuite suite
                ? DynamicContainer.dynamicContainer(
                        suite.getName(),
                        Collections.list(suite.tests()).stream().map(ResultListContractTest::node))
                : DynamicTest.dynamicTest(test.toString(), ((TestCase) test)::runBare);
    }
}
