/**
 * Transcripts: files of short cases, each some queries and what they must give.
 *
 * <pre>{@code
 * # A comment. Java before the first case goes into an interface that every case extends.
 * record Order(long id, int qty) {}
 *
 * === a title, as a sentence
 * @MochiQuery("from o in orders select 10 / o.qty")
 * List<Long> shares(List<Order> orders);
 * > q.shares(list(new Order(1, 5)))
 * = [2]
 * > q.shares(list(new Order(1, 0)))
 * ! throws MochiQueryException: division by zero & Q.shares
 *
 * === a case that must not compile
 * @MochiQuery("from o in orders select o.idd")
 * List<Long> ids(List<Order> orders);
 * ! error unknown-field at `o.^idd`: Did you mean 'id'?
 * }</pre>
 *
 * <p>A case becomes {@code interface Q} in a package of its own. A mark counts only in a line's first column:
 *
 * <ul>
 *   <li>{@code > expression} is Java, in which {@code q} is a {@code QImpl}. The next line is {@code = printed value}
 *       or {@code ! throws SimpleName: words}.
 *   <li>{@code ! error code at `text`: words}, and {@code ! warning} likewise, expect one diagnostic. The text must
 *       occur once in the case. The position is its start, or the first {@code ^} in it. The position and the words are
 *       optional. Words are phrases with {@code " & "} between them.
 *   <li>{@code ~ method has words} checks that the method's printed plan has those phrases, in that order, and {@code ~
 *       method lacks words} that it has none of them.
 *   <li>{@code ^ text} goes above the interface, and {@code import} lines go to the top of the file.
 *   <li>{@code + declaration} is a top-level type in a file of its own, in the case's package. {@code * declaration}
 *       is one in another package, which the case imports, and is compiled into a jar beforehand.
 * </ul>
 *
 * <p>Any diagnostic that a case does not expect fails it, and that includes lint warnings in generated code. The common
 * JDK packages, the annotations and {@link dev.mochiquery.tests.harness.Values} are imported.
 */
package dev.mochiquery.tests.transcript;
