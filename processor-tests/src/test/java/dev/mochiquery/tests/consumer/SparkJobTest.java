package dev.mochiquery.tests.consumer;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The manual's job, submitted to a cluster of two executor processes on this machine. */
@Tag("spark")
@Tag("all-builds")
@DisabledOnOs(OS.WINDOWS)
class SparkJobTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @Test
    void runsOnTwoExecutors(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("..", "docs", "spark.md"));
        Build job = new Javac().compile("shop.Revenue", page.split("```(java)?\n", -1)[1]);
        assertThat(job.problems()).isEmpty();
        Files.writeString(folder.resolve("orders.csv"), """
                id,store_id,email,cents,day
                1,s1,ada@example.org,700,2024-01-05
                2,s2,ben@example.com,250,2024-02-09
                3,s1,cleo@example.org,305,2024-03-01
                4,s1,dev@example.com,90,2023-12-31
                """);
        Path home = sparkHome(folder.resolve("spark"));

        Command.jdkTool(folder, "java")
                .with("-XX:TieredStopAtLevel=1", "-cp", CLASS_PATH, "org.apache.spark.deploy.SparkSubmit")
                .with("--master", "local-cluster[2,1,1024]", "--class", "shop.Revenue")
                .with("-c", "spark.driver.host=127.0.0.1", "-c", "spark.ui.enabled=false")
                .with("-c", "spark.cores.max=2", "-c", "spark.scheduler.minRegisteredResourcesRatio=1")
                .with("-c", "spark.executor.extraClassPath=" + CLASS_PATH)
                .with("-c", "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1")
                .with(job.jar().toString(), "orders.csv", "totals")
                .withVariable("SPARK_HOME", home.toString())
                .withVariable("SPARK_SCALA_VERSION", "2.13")
                .withVariable("SPARK_LOCAL_IP", "127.0.0.1")
                .succeeds();

        List<String> written = new ArrayList<>();
        for (Path part : files(folder.resolve("totals"), "part-.*\\.json")) {
            written.addAll(Files.readAllLines(part));
        }
        assertThat(written)
                .containsExactly(
                        "{\"city\":\"Oslo\",\"domain\":\"example.org\",\"cents\":1005}",
                        "{\"city\":\"Rome\",\"domain\":\"example.com\",\"cents\":250}")
                .inOrder();
        assertThat(files(home.resolve("work"), "stderr")).hasSize(2);
    }

    /** The least that Spark's launcher takes for an installation. The executors are given their class path. */
    private static Path sparkHome(Path home) throws IOException {
        Files.createDirectories(home.resolve("jars"));
        Files.createFile(home.resolve("RELEASE"));
        return home;
    }

    private static List<Path> files(Path folder, String name) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.getFileName().toString().matches(name))
                    .sorted()
                    .toList();
        }
    }
}
