/** Checked Datalog. Each argument of an atom is a variable, and what was an expression there is a goal of its own. */
@NullMarked
package dev.mochiquery.processor.ir.datalog;

import org.jspecify.annotations.NullMarked;
