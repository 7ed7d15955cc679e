/**
 * Compiles and runs the examples in the manual and the README. A page can hold three kinds.
 *
 * <ul>
 *   <li>A {@code mochi} block holds queries. Each becomes a method that has no parameters and returns {@code Object}.
 *   <li>A table whose last columns are "Example" and "Result" holds such a query in each row.
 *   <li>A {@code java} block holds a whole interface, or members of one, and then any number of calls, each after a
 *       blank line. The members' implementation is named {@code queries}.
 * </ul>
 *
 * <p>Comments say what must happen. A comment that starts with two or more spaces continues the one above, and runs of
 * white space compare as equal.
 *
 * <pre>{@code
 * // => the printed value of the query or call before it
 * // throws SimpleName: a part of the message
 * // error: [mochi:code] The start of the message
 * // warning: [mochi:code] The start of the message
 * // plan: what mochi.explain prints
 * }</pre>
 *
 * <p>Any other diagnostic fails the example. All but whole interfaces can use what {@code sample-data.md} declares.
 */
package dev.mochiquery.tests.docs;
