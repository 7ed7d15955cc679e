/**
 * Queries that are too long to write out. Each must compile, give the right result, and have only methods that HotSpot
 * will compile.
 */
package dev.mochiquery.tests.large;
