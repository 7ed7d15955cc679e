<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mochiquery</groupId>
    <artifactId>mochi-query-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>mochi-query-arrow</artifactId>
  <name>Mochi Query Arrow</name>
  <description>Loads and saves Arrow IPC files, and converts tables to and from Arrow's vectors.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mochiquery</groupId>
      <artifactId>mochi-query-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.arrow</groupId>
      <artifactId>arrow-vector</artifactId>
      <version>19.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.arrow</groupId>
      <artifactId>arrow-memory-unsafe</artifactId>
      <version>19.0.0</version>
    </dependency>
    <!-- Jackson 2 and Jackson 3 share this. The older version that Arrow asks for would otherwise win. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>2.23</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>at.yawk.lz4</groupId>
      <artifactId>lz4-java</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.6.0-1</version>
    </dependency>
    <!-- Arrow's classes carry its annotations, and javac warns if it cannot find them. -->
    <dependency>
      <groupId>org.checkerframework</groupId>
      <artifactId>checker-qual</artifactId>
      <version>4.4.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.arrow</groupId>
      <artifactId>arrow-compression</artifactId>
      <version>19.0.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that the reactor builds the processor first: it ignores annotationProcessorPaths. -->
    <dependency>
      <groupId>dev.mochiquery</groupId>
      <artifactId>mochi-query-processor</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- This lint wants JSpecify required transitively, which would make every user depend on it. -->
            <arg>-Xlint:-exports</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- Takes the tests that the binary formats share from their source, so that no jar of tests is published. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>dev.mochiquery</groupId>
                  <artifactId>mochi-query-processor</artifactId>
                  <version>${project.version}</version>
                </path>
              </annotationProcessorPaths>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../io/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>dev/mochiquery/arrow/*.java</include>
                <include>**/BinaryFormatContract.java</include>
                <include>**/OpenFiles.java</include>
                <include>**/PlainRows.java</include>
              </testIncludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- For Arrow's own readers and writers. One test shows in another JVM that ours need no flag. -->
          <argLine>--add-opens=java.base/java.nio=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
