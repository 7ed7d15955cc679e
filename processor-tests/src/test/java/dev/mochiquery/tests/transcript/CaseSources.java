package dev.mochiquery.tests.transcript;

import dev.mochiquery.tests.harness.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The Java that a transcript's cases become. */
final class CaseSources {
    /** What a case itself wrote starts here. */
    static final String DECLARATION_MARK = "/* case */";

    private static final Pattern USES_Q = Pattern.compile("\\bq\\b");
    private static final Pattern TYPE_NAME = Pattern.compile("(?:class|interface|record|enum) (\\w+)");
    private static final String IMPORTS = """
            import static dev.mochiquery.tests.harness.Values.*;
            import dev.mochiquery.*;
            import dev.mochiquery.tests.harness.Spy;
            import java.math.*;
            import java.time.*;
            import java.util.*;
            import java.util.function.*;
            import java.util.stream.*;
            import org.jspecify.annotations.*;
            """;

    private final Case shared;

    CaseSources(Case shared) {
        this.shared = shared;
    }

    static String packageOf(Case each) {
        return "line" + each.line();
    }

    static boolean isAbout(Case each, Message message) {
        return ("/" + message.file()).contains("/" + packageOf(each) + "/");
    }

    Map<String, String> of(List<Case> cases) {
        Map<String, String> sources = new LinkedHashMap<>();
        sources.put("transcript.Shared", header("transcript", shared) + declaration("Shared", shared));
        for (Case each : cases) {
            sources.put(packageOf(each) + ".Q", queries(each));
            sources.putAll(files(packageOf(each), header(packageOf(each), each), each.neighbours()));
            if (!each.calls().isEmpty()) {
                sources.put(packageOf(each) + ".Calls", calls(each));
            }
        }
        return sources;
    }

    /** What is compiled into a jar before the cases are. */
    Map<String, String> library(List<Case> cases) {
        Map<String, String> sources = new LinkedHashMap<>();
        for (Case each : cases) {
            sources.putAll(files(libraryOf(each), header(libraryOf(each), each), each.library()));
        }
        return sources;
    }

    private static String libraryOf(Case each) {
        return "library" + each.line();
    }

    private static Map<String, String> files(String packageName, String header, List<String> declarations) {
        Map<String, String> files = new LinkedHashMap<>();
        for (String declaration : declarations) {
            String name = TYPE_NAME
                    .matcher(declaration)
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            files.put(packageName + "." + name, header + declaration + "\n");
        }
        return files;
    }

    String queries(Case each) {
        return header(packageOf(each), each) + "import static transcript.Shared.*;\n"
                + declaration("Q extends transcript.Shared", each);
    }

    private String calls(Case each) {
        StringBuilder source = new StringBuilder(header(packageOf(each), each))
                .append("import static transcript.Shared.*;\nimport static " + packageOf(each) + ".Q.*;\n")
                .append("public abstract class Calls implements Q {\n");
        for (int i = 0; i < each.calls().size(); i++) {
            String expression = each.calls().get(i).expression();
            source.append("public static Object call%d() throws Exception { %s return %s; }\n"
                    .formatted(i, USES_Q.matcher(expression).find() ? "Q q = new QImpl();" : "", expression));
        }
        return source.append("}\n").toString();
    }

    private String header(String packageName, Case each) {
        return "package " + packageName + ";\n" + IMPORTS + lines(shared.imports()) + lines(each.imports())
                + (each.library().isEmpty() ? "" : "import " + libraryOf(each) + ".*;\n");
    }

    private static String declaration(String name, Case each) {
        return DECLARATION_MARK + lines(each.annotations()) + "public interface " + name + " {\n"
                + lines(each.members()) + "}\n";
    }

    private static String lines(List<String> lines) {
        return String.join("\n", lines) + "\n";
    }
}
