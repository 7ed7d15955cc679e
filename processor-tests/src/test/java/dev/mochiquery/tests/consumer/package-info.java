/**
 * Uses the packaged jars as a user does, with real tools in other processes and in folders outside the checkout. The
 * build scripts come from {@code docs/setup.md}, and the sources from {@code src/test/resources/consumer}.
 *
 * <p>Failsafe runs these. Those tagged {@code all-builds} are slow or need git or Gradle, and run only in the Maven
 * profile of that name.
 */
package dev.mochiquery.tests.consumer;
