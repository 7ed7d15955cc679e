package dev.mochiquery.tests.fuzz;

/** A query's text, and the method that it stands on. */
record Input(Signature signature, String text) {
    @Override
    public String toString() {
        return signature + ": " + text.replace("\n", "\\n");
    }
}
