<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mochiquery</groupId>
    <artifactId>mochi-query-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mochi-query-bom</artifactId>
  <packaging>pom</packaging>
  <name>Mochi Query BOM</name>
  <description>One version for all of Mochi Query's artifacts.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-stream</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-io</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-parquet</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-avro</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-arrow</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mochiquery</groupId>
        <artifactId>mochi-query-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <!-- Publishes this pom without its parent, whose versions of JUnit and the like would override a user's. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <updatePomFile>true</updatePomFile>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <pomElements>
                <name>keep</name>
                <description>keep</description>
                <dependencyManagement>keep</dependencyManagement>
                <dependencies>remove</dependencies>
              </pomElements>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
