/** The annotations that declare queries. */
module dev.mochiquery {
    exports dev.mochiquery;
}
