/**
 * Random well-typed queries over awkward data, each run three ways: optimised, in the written order, and on DuckDB.
 *
 * <p>A query is drawn as Mochi and as SQL at once. Every SQL relation carries a column of row positions, so order is
 * compared too, and every column has a name of its own, so that a subquery can use an outer one unqualified.
 *
 * <pre>{@code
 * mvn test -pl processor-tests -am -Dtest=DifferentialTest -Dsurefire.failIfNoSpecifiedTests=false \
 *     -Ddifferential.seed=1000 -Ddifferential.count=20000
 * }</pre>
 *
 * <p>The queries have consecutive seeds, and each seed fixes the query's data too. To repeat a failure, give its seed and
 * a count of 1.
 */
package dev.mochiquery.tests.differential;
