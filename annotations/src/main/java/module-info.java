/** The annotations that declare queries. */
module dev.mochiquery {
    // None is @Documented, or -Xlint:exports would warn each module that uses one and does not pass this module on.
    exports dev.mochiquery;
}
