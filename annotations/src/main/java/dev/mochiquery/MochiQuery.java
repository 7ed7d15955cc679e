package dev.mochiquery;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Implements an abstract interface method with a query, which is checked and compiled at build time.
 *
 * <pre>
 * public interface Shop {
 *     &#64;MochiQuery("from o in orders where o.qty &gt;= least select o.id")
 *     List&lt;Long&gt; large(List&lt;Order&gt; orders, int least);
 * }
 *
 * Shop shop = new ShopImpl();
 * </pre>
 *
 * <p>The query names the method's parameters, and the return type decides how its rows are delivered. The
 * implementation is generated in the interface's package, as {@code ShopImpl} or, for a nested interface,
 * {@code Outer_ShopImpl}. It is stateless and thread-safe.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface MochiQuery {
    /** The query: a literal, a text block or a constant. */
    String value();
}
