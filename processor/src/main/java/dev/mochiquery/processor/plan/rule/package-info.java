/** The rewrites, one a class, and the planner that applies them. */
@NullMarked
package dev.mochiquery.processor.plan.rule;

import org.jspecify.annotations.NullMarked;
