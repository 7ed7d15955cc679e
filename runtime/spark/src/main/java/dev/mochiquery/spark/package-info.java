/** What generated queries over Spark's {@code Dataset} call. Of all this, only {@link Datasets#bind} is for users. */
@NullMarked
package dev.mochiquery.spark;

import org.jspecify.annotations.NullMarked;
