package dev.mochiquery.tests.docs;

import dev.mochiquery.tests.docs.Example.Claim;
import dev.mochiquery.tests.docs.Example.Kind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the examples in a Markdown page. */
record Page(String name, List<String> lines) {
    private static final String FENCE = "```";
    private static final String CALL_OF_QUERY = "queries.result()";
    private static final Pattern CLAIM = Pattern.compile("(.*?)\\s*// (=>|throws|error:|warning:|plan:)(.*)");
    private static final Pattern CONTINUATION = Pattern.compile("\\s*// {2,}(.*)");
    private static final Pattern EXAMPLE_ROW = Pattern.compile(".*\\| `([^`]+)` \\| `([^`]+)` \\|");

    /** Some lines of code, up to a blank line or through the claims that follow them. */
    private record Paragraph(int line, List<String> code, List<Claim> claims) {
        Paragraph(int line) {
            this(line, new ArrayList<>(), new ArrayList<>());
        }

        String text() {
            return String.join("\n", code);
        }
    }

    static Page read(Path file) {
        try {
            return new Page(file.getFileName().toString(), Files.readAllLines(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Example> examples() {
        List<Example> examples = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            String line = lines.get(next++);
            if (line.startsWith(FENCE)) {
                int end = next + lines.subList(next, lines.size()).indexOf(FENCE);
                require(end >= next, next, "this block is never closed");
                if (line.equals(FENCE + "java")) {
                    examples.add(java(next, paragraphs(next, end)));
                } else if (line.equals(FENCE + "mochi")) {
                    paragraphs(next, end).forEach(each -> examples.add(query(each.line(), each.text(), each.claims())));
                }
                next = end + 1;
            } else if (line.endsWith("| Example | Result |")) {
                for (next++; next < lines.size() && lines.get(next).startsWith("|"); next++) {
                    examples.add(tableRow(next + 1, lines.get(next)));
                }
            }
        }
        return examples;
    }

    private List<Paragraph> paragraphs(int start, int end) {
        List<Paragraph> paragraphs = new ArrayList<>(List.of(new Paragraph(start + 1)));
        for (int i = start; i < end; i++) {
            Matcher claim = CLAIM.matcher(lines.get(i));
            Matcher continuation = CONTINUATION.matcher(lines.get(i));
            Paragraph last = paragraphs.get(paragraphs.size() - 1);
            if (!last.claims().isEmpty() && continuation.matches()) {
                int index = last.claims().size() - 1;
                last.claims().set(index, last.claims().get(index).continued(continuation.group(1)));
                continue;
            }
            String code = claim.matches() ? claim.group(1) : lines.get(i);
            if (lines.get(i).isBlank() || (!code.isEmpty() && !last.claims().isEmpty())) {
                last = new Paragraph(i + 1);
                paragraphs.add(last);
            }
            if (!code.isBlank()) {
                last.code().add(code);
            }
            if (claim.matches()) {
                last.claims().add(new Claim(kind(claim.group(2)), "", claim.group(3)));
            }
        }
        paragraphs.removeIf(each -> each.code().isEmpty() && each.claims().isEmpty());
        return paragraphs;
    }

    private static Kind kind(String mark) {
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.mark.equals(mark))
                .findFirst()
                .orElseThrow();
    }

    private Example java(int line, List<Paragraph> paragraphs) {
        StringBuilder java = new StringBuilder();
        List<Claim> claims = new ArrayList<>();
        for (Paragraph paragraph : paragraphs) {
            if (paragraph.claims().stream().noneMatch(claim -> claim.kind().isAboutACall())) {
                java.append(paragraph.text()).append('\n');
            }
            claims.addAll(about(paragraph.text().replaceFirst(";$", ""), paragraph.claims()));
        }
        return new Example(name, line, java.toString(), claims);
    }

    private Example tableRow(int line, String row) {
        Matcher cells = EXAMPLE_ROW.matcher(row);
        require(cells.matches(), line, "this row must end in a query and its result, each as code");
        return query(line, cells.group(1).replace("\\|", "|"), List.of(new Claim(Kind.VALUE, "", cells.group(2))));
    }

    private Example query(int line, String text, List<Claim> claims) {
        require(!claims.isEmpty(), line, "this query shows no result");
        String literal = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return new Example(
                name, line, "@MochiQuery(\"" + literal + "\") Object result();", about(CALL_OF_QUERY, claims));
    }

    private static List<Claim> about(String call, List<Claim> claims) {
        return claims.stream()
                .map(claim -> claim.kind().isAboutACall() ? new Claim(claim.kind(), call, claim.text()) : claim)
                .toList();
    }

    private void require(boolean condition, int line, String fault) {
        if (!condition) {
            throw new AssertionError(name + ":" + line + ": " + fault);
        }
    }
}
