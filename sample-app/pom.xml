<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mochiquery</groupId>
    <artifactId>mochi-query-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mochi-query-sample-app</artifactId>
  <name>Mochi Query sample app</name>
  <description>A shop report over a million orders.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <sample.args/>
    <!-- The generated table is not excluded, so that Error Prone and NullAway check it as they would in a user's build. -->
    <error-prone.options>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.*Impl[.]java</error-prone.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.mochiquery</groupId>
      <artifactId>mochi-query-io</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.mochiquery</groupId>
      <artifactId>mochi-query-stream</artifactId>
    </dependency>
    <dependency>
      <groupId>io.projectreactor</groupId>
      <artifactId>reactor-test</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Only so that the reactor builds the processor first: it ignores annotationProcessorPaths. -->
    <dependency>
      <groupId>dev.mochiquery</groupId>
      <artifactId>mochi-query-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.mochiquery</groupId>
              <artifactId>mochi-query-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>sample</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${session.executionRootDirectory}</workingDirectory>
                  <!-- A heap that is still growing would slow whichever report runs first. -->
                  <commandlineArgs>
                    -Xms512m -Xmx512m -XX:+AlwaysPreTouch -classpath %classpath dev.mochiquery.sample.Main ${sample.args}
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
