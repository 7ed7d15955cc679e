package dev.mochiquery.tests.docs;

import java.util.List;

/**
 * One interface of queries, and what its page says about it.
 *
 * @param line where it starts in the page, from 1
 * @param java a whole interface, or members of one
 */
record Example(String page, int line, String java, List<Claim> claims) {
    /** What follows from an example. The subject is a Java expression, or empty for a claim about the build. */
    record Claim(Kind kind, String subject, String text) {
        Claim continued(String more) {
            return new Claim(kind, subject, text + " " + more);
        }
    }

    enum Kind {
        VALUE("=>"),
        THROWS("throws"),
        ERROR("error:"),
        WARNING("warning:"),
        PLAN("plan:");

        final String mark;

        Kind(String mark) {
            this.mark = mark;
        }

        boolean isAboutACall() {
            return this == VALUE || this == THROWS;
        }
    }

    List<Claim> claims(Kind kind) {
        return claims.stream().filter(claim -> claim.kind() == kind).toList();
    }

    List<Claim> calls() {
        return claims.stream().filter(claim -> claim.kind().isAboutACall()).toList();
    }

    boolean mustCompile() {
        return claims(Kind.ERROR).isEmpty();
    }

    String packageName() {
        return page.replaceAll("\\W", "_") + "_" + line;
    }

    String place() {
        return page + ":" + line;
    }
}
