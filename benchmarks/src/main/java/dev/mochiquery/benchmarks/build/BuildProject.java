package dev.mochiquery.benchmarks.build;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A project of queries in a directory, written either for Mochi Query or with Streams.
 *
 * @param perFile how many queries each interface or class holds
 */
public record BuildProject(Path directory, boolean usesMochi, int queries, int perFile) {
    private static final String IMPORTS = """
            package shop;

            import java.math.BigDecimal;
            import java.time.LocalDate;
            import java.util.*;
            import java.util.stream.*;
            import shop.Shop.*;
            """;

    private static final String SHOP = IMPORTS + """

            public class Shop {
                public enum Status { OPEN, PAID, SHIPPED }
                public record Customer(long id, String name, String city) {}
                public record Product(long id, String category, int stock) {}
                public record Order(long id, long customerId, Status status, int quantity, BigDecimal amount, LocalDate day) {}
                public record Line(long id, String name) {}
                public record Total(String name, long total) {}

                public static List<Customer> customers = new ArrayList<>();
                public static List<Product> products = new ArrayList<>();
                public static List<Order> orders = new ArrayList<>();

                static {
                    Random random = new Random(1);
                    for (int i = 0; i < 100; i++) {
                        customers.add(new Customer(i, "name" + random.nextInt(80), "city" + random.nextInt(9)));
                        products.add(new Product(i, "category" + random.nextInt(7), random.nextInt(50)));
                        orders.add(new Order(i, random.nextInt(120), Status.values()[random.nextInt(3)], random.nextInt(10),
                                BigDecimal.valueOf(random.nextInt(9999), 2), LocalDate.of(2024, 1, 1 + random.nextInt(30))));
                    }
                }
            }
            """;

    /** Writes the sources, and compiles them in a new javac process. Returns the nanoseconds that this process takes. */
    public long compile(String classPath, String processorPath) throws IOException, InterruptedException {
        Path output = Files.createDirectories(directory.resolve("classes"));
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "javac").toString(), "-d", output.toString()));
        command.addAll(
                usesMochi
                        ? List.of("-cp", classPath, "-processorpath", processorPath)
                        : List.of("-cp", output.toString(), "-proc:none"));
        command.add(Files.writeString(directory.resolve("Shop.java"), SHOP).toString());
        for (int file = 0; file * perFile < queries; file++) {
            command.add(Files.writeString(directory.resolve("Reports" + file + ".java"), source(file))
                    .toString());
        }
        long start = System.nanoTime();
        Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
        String messages = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (javac.waitFor() != 0) {
            throw new IllegalStateException("javac failed:\n" + messages);
        }
        return System.nanoTime() - start;
    }

    private String source(int file) {
        StringBuilder source = new StringBuilder(IMPORTS)
                .append(
                        usesMochi
                                ? "import dev.mochiquery.MochiQuery;\n\npublic interface"
                                : "import static java.util.Comparator.*;\nimport static java.util.stream.Collectors.*;\n\npublic final class")
                .append(" Reports" + file + " {\n");
        for (int i = file * perFile; i < Math.min(queries, (file + 1) * perFile); i++) {
            Twin twin = twinOf(i);
            String signature = twin.result() + " query" + i + "(" + twin.parameters() + ")";
            String method = usesMochi
                    ? "@MochiQuery(\"" + twin.query() + "\")\n" + signature + ";"
                    : "public " + signature + " {\n" + twin.streams().indent(4) + "}";
            source.append(method.replace("#", Integer.toString(i)).indent(4)).append('\n');
        }
        return source.append("}\n").toString();
    }

    private static Twin twinOf(int query) {
        return Twin.ALL.get(query % Twin.ALL.size());
    }

    /** What each query's result prints as. The project must have been compiled. */
    public List<String> results() throws IOException, ReflectiveOperationException {
        List<String> results = new ArrayList<>();
        URL[] path = {directory.resolve("classes").toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, BuildProject.class.getClassLoader())) {
            for (int i = 0; i < queries; i++) {
                List<Object> arguments = new ArrayList<>();
                for (String source : twinOf(i).sources()) {
                    arguments.add(loader.loadClass("shop.Shop").getField(source).get(null));
                }
                Class<?> type = loader.loadClass("shop.Reports" + i / perFile + (usesMochi ? "Impl" : ""));
                Method query = type.getMethod(
                        "query" + i,
                        Collections.nCopies(arguments.size(), List.class).toArray(Class<?>[]::new));
                results.add(String.valueOf(query.invoke(type.getConstructor().newInstance(), arguments.toArray())));
            }
        }
        return results;
    }
}
