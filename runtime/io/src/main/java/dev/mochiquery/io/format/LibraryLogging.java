package dev.mochiquery.io.format;

/**
 * Apache's libraries log through SLF4J, which prints a notice as it starts in a program that has no logger. Shipping
 * its silent provider would stop that, but could take the place of the program's own.
 */
public final class LibraryLogging {
    private static final String VERBOSITY = "slf4j.internal.verbosity";

    private static boolean isStarted;

    private LibraryLogging() {}

    /** {@code start} is {@code LoggerFactory::getILoggerFactory}, which this module does not depend on. */
    public static synchronized void startQuietly(Runnable start) {
        if (!isStarted && System.getProperty(VERBOSITY) == null) {
            System.setProperty(VERBOSITY, "ERROR");
            try {
                start.run();
            } finally {
                System.clearProperty(VERBOSITY);
            }
        }
        isStarted = true;
    }
}
