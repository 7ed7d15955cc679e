/** Rewrites Datalog rules, and puts them in the order in which they run. */
@NullMarked
package dev.mochiquery.processor.plan.datalog;

import org.jspecify.annotations.NullMarked;
