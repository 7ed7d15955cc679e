package dev.mochiquery.tests.fuzz;

import dev.mochiquery.processor.diagnostic.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes inputs by editing valid queries. Accepted inputs join those, so that edits pile up. */
final class Mutator {
    private static final int MAX_PARENT_LENGTH = 260;
    private static final int MAX_DESCENDANTS = 5_000;
    private static final Pattern HOLE = Pattern.compile("[§¤]");
    private static final Pattern COMMENT = Pattern.compile("#|//|/\\*");

    private record Edit(int start, int end, String replacement) {
        Edit(Span span, String replacement) {
            this(span.start(), span.end(), replacement);
        }
    }

    private final Random random;
    private final List<Signature> signatures;
    private final List<Outline> seeds;
    private final List<Outline> descendants = new ArrayList<>();

    Mutator(Corpus corpus, long seed) {
        random = new Random(seed);
        signatures = corpus.signatures();
        seeds = corpus.seeds().stream().map(Outline::of).toList();
    }

    void keep(Input accepted) {
        // Edits inside a comment are always accepted, so such inputs would crowd out the others.
        if (accepted.text().length() > MAX_PARENT_LENGTH
                || COMMENT.matcher(accepted.text()).find()) {
            return;
        }
        if (descendants.size() < MAX_DESCENDANTS) {
            descendants.add(Outline.of(accepted));
        } else {
            descendants.set(random.nextInt(MAX_DESCENDANTS), Outline.of(accepted));
        }
    }

    Input next() {
        Outline parent = pick(descendants.isEmpty() || random.nextInt(4) > 0 ? seeds : descendants);
        List<Edit> edits = new ArrayList<>();
        do {
            edits.add(edit(parent));
        } while (random.nextBoolean());
        return new Input(
                signature(parent.input().signature()),
                apply(edits, parent.input().text()));
    }

    private Signature signature(Signature inherited) {
        return switch (random.nextInt(10)) {
            case 0 -> pick(signatures);
            case 1, 2, 3 -> new Signature(inherited.result(), pick(List.of(Signature.Parameters.values())));
            default -> inherited;
        };
    }

    /** Works from the end, so that offsets stay right. An edit that overlaps a later one is dropped. */
    private static String apply(List<Edit> edits, String original) {
        edits.sort(Comparator.comparingInt(Edit::start).reversed());
        StringBuilder text = new StringBuilder(original);
        int untouched = original.length();
        for (Edit edit : edits) {
            if (edit.end() <= untouched) {
                text.replace(edit.start(), edit.end(), edit.replacement());
                untouched = edit.start();
            }
        }
        return text.toString();
    }

    private Edit edit(Outline parent) {
        return switch (random.nextInt(12)) {
            case 0, 1 -> characterEdit(parent.input().text());
            case 2, 3 -> tokenEdit(pick(parent.tokens()));
            case 4, 5 -> familyEdit(parent);
            case 6 -> parent.clauses().isEmpty() ? familyEdit(parent) : clauseEdit(parent);
            default -> expressionEdit(parent);
        };
    }

    private Edit characterEdit(String text) {
        int at = random.nextInt(text.length());
        String character = String.valueOf(Vocabulary.CHARACTERS.charAt(random.nextInt(Vocabulary.CHARACTERS.length())));
        return switch (random.nextInt(4)) {
            case 0 -> new Edit(at, at, character);
            case 1 -> new Edit(at, at + 1, character);
            case 2 -> new Edit(at, at + 1, "");
            default -> new Edit(at, text.length(), "");
        };
    }

    private Edit tokenEdit(Span token) {
        String other = pick(pick(seeds).tokens()).text();
        return new Edit(token, pick(List.of("", other, other + " " + token.text(), token.text() + " " + token.text())));
    }

    private Edit familyEdit(Outline parent) {
        Span token = pick(parent.tokens());
        String text = token.text();
        List<List<String>> families =
                Vocabulary.FAMILIES.stream().filter(each -> each.contains(text)).toList();
        return families.isEmpty() ? expressionEdit(parent) : new Edit(token, pick(pick(families)));
    }

    private Edit clauseEdit(Outline parent) {
        Span clause = pick(parent.clauses());
        List<Span> foreign = pick(seeds).clauses();
        String before = clause.text() + " ";
        return switch (random.nextInt(5)) {
            case 0 -> new Edit(clause, "");
            case 1 ->
                new Edit(
                        clause,
                        before
                                + pick(foreign.isEmpty() ? parent.clauses() : foreign)
                                        .text());
            default -> new Edit(clause, before + fill(pick(Vocabulary.CLAUSES), "", parent));
        };
    }

    private Edit expressionEdit(Outline parent) {
        if (parent.expressions().isEmpty()) {
            return tokenEdit(pick(parent.tokens()));
        }
        Span target = pick(parent.expressions());
        String template = switch (random.nextInt(10)) {
            case 0, 1, 2 -> "¤";
            case 3 -> pick(List.of("(§ %s ¤)", "(¤ %s §)")).replace("%s", pick(Vocabulary.OPERATORS));
            case 4 -> pick(Vocabulary.FUNCTIONS) + pick(List.of("(§)", "(§)", "(§, ¤)", "(¤, §)", "(§, ¤, ¤)"));
            case 5 -> "§." + pick(Vocabulary.METHODS);
            default -> pick(Vocabulary.WRAPPERS);
        };
        return new Edit(target, fill(template, operand(target), parent));
    }

    private String fill(String template, String wrapped, Outline parent) {
        return HOLE.matcher(template)
                .replaceAll(hole -> Matcher.quoteReplacement(hole.group().equals("§") ? wrapped : expression(parent)));
    }

    /** The query's own expressions are the likeliest to be in scope. */
    private String expression(Outline parent) {
        return switch (random.nextInt(8)) {
            case 0 -> operand(pick(pick(seeds).expressions()));
            case 1, 2, 3 -> parent.expressions().isEmpty() ? "n" : operand(pick(parent.expressions()));
            default -> pick(Vocabulary.ATOMS);
        };
    }

    private static String operand(Span expression) {
        String text = expression.text();
        return text.contains(" ") ? "(" + text + ")" : text;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
