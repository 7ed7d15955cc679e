package dev.mochiquery.tests;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.testing.ListTestSuiteBuilder;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.TestListGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import junit.framework.TestCase;
import junit.framework.TestSuite;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Guava's suite for the contract of an immutable {@link List}, on a generated table. */
class TableContractTest {
    private static final String ORDER = """
            package shop;
            import java.math.BigDecimal;
            @dev.mochiquery.MochiTable(index = "region")
            public record Order(long id, String region, BigDecimal amount) {
                public static Order sample(int n) {
                    return new Order(n / 2, n == 1 ? null : "west", n == 2 ? null : BigDecimal.valueOf(10, n));
                }
            }
            """;

    @TestFactory
    DynamicNode aTableIsAnImmutableList() {
        Build build = new Javac().compile("shop.Order", ORDER);
        assertThat(build.problems()).isEmpty();
        return node(ListTestSuiteBuilder.using(new Tables(build))
                .named("OrderTable")
                .withFeatures(CollectionFeature.ALLOWS_NULL_QUERIES, CollectionSize.ANY)
                .createTestSuite());
    }

    private record Tables(Build build) implements TestListGenerator<Object> {
        @Override
        public SampleElements<Object> samples() {
            return new SampleElements<>(sample(0), sample(1), sample(2), sample(3), sample(4));
        }

        @Override
        public List<Object> create(Object... elements) {
            @SuppressWarnings("unchecked") // The record's class exists only in the build.
            List<Object> table = (List<Object>) call("shop.OrderTable", "of", Arrays.asList(elements));
            return table;
        }

        @Override
        public Object[] createArray(int length) {
            return new Object[length];
        }

        @Override
        public Iterable<Object> order(List<Object> insertionOrder) {
            return insertionOrder;
        }

        private Object sample(int n) {
            return call("shop.Order", "sample", n);
        }

        private Object call(String className, String method, Object argument) {
            try {
                return build.call(className, method, argument);
            } catch (RuntimeException expectedBySuite) {
                throw expectedBySuite;
            } catch (Throwable other) {
                throw new AssertionError(other);
            }
        }
    }

    private static DynamicNode node(junit.framework.Test test) {
        return test instanceof TestSuite suite
                ? DynamicContainer.dynamicContainer(
                        suite.getName(),
                        Collections.list(suite.tests()).stream().map(TableContractTest::node))
                : DynamicTest.dynamicTest(test.toString(), ((TestCase) test)::runBare);
    }
}
