/** What a plan says of columnar tables. */
@NullMarked
package dev.mochiquery.processor.plan.table;

import org.jspecify.annotations.NullMarked;
