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

  <artifactId>mochi-query-parquet</artifactId>
  <name>Mochi Query Parquet</name>
  <description>Loads and saves Parquet files.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mochiquery</groupId>
      <artifactId>mochi-query-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.parquet</groupId>
      <artifactId>parquet-hadoop</artifactId>
      <version>1.18.2</version>
      <exclusions>
        <!-- These serve its own codecs, which need Hadoop. -->
        <exclusion>
          <groupId>org.xerial.snappy</groupId>
          <artifactId>snappy-java</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.github.luben</groupId>
          <artifactId>zstd-jni</artifactId>
        </exclusion>
        <exclusion>
          <groupId>commons-pool</groupId>
          <artifactId>commons-pool</artifactId>
        </exclusion>
        <exclusion>
          <groupId>javax.annotation</groupId>
          <artifactId>javax.annotation-api</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>2.0.3</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>1.7.33</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>2.0.0.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>${javadoc-plugin.version}</version>
          <configuration>
            <!-- As a module, it would not see the libraries that shading puts inside it. -->
            <legacyMode>true</legacyMode>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- The libraries are on the class path here, and inside the module once it is shaded. -->
                <arg>--add-reads=dev.mochiquery.parquet=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!-- The tests use JDBC, which the module does not require. -->
              <useModulePath>false</useModulePath>
              <!-- Takes a shared helper from its source, so that no jar of tests is published. -->
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../io/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>dev/mochiquery/parquet/**/*.java</include>
                <include>**/PlainRows.java</include>
              </testIncludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Shading replaces the jar, so a second build must not start from the first one's. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <!--
        parquet-java's jars share packages, so they cannot be on the module path. They also print a warning unless the
        user has an SLF4J binding, and would meet Spark's copy of another version. A private copy does none of this.
      -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <minimizeJar>true</minimizeJar>
              <artifactSet>
                <includes>
                  <include>org.apache.parquet:*</include>
                  <include>org.locationtech.jts:*</include>
                  <include>io.airlift:*</include>
                  <include>org.slf4j:*</include>
                </includes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>org.apache.parquet</pattern>
                  <shadedPattern>dev.mochiquery.parquet.shaded.parquet</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>shaded.parquet</pattern>
                  <shadedPattern>dev.mochiquery.parquet.shaded.bundled</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.locationtech.jts</pattern>
                  <shadedPattern>dev.mochiquery.parquet.shaded.jts</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>io.airlift.compress</pattern>
                  <shadedPattern>dev.mochiquery.parquet.shaded.compress</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.slf4j</pattern>
                  <shadedPattern>dev.mochiquery.parquet.shaded.slf4j</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.*:*</artifact>
                  <excludes>
                    <exclude>%regex[META-INF/(?!.*-LICENSE).*]</exclude>
                    <exclude>parquet.thrift</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>io.airlift:*</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
                <!-- parquet-column has these too. -->
                <filter>
                  <artifact>org.apache.parquet:parquet-hadoop</artifact>
                  <excludes>
                    <exclude>shaded/**</exclude>
                  </excludes>
                </filter>
                <!-- These classes are found by name, which minimizing cannot see. -->
                <filter>
                  <artifact>org.apache.parquet:parquet-encoding</artifact>
                  <includes>
                    <include>org/**</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <!-- Shading drops every module descriptor, even this module's own. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>module-info.class</resource>
                  <file>${project.build.outputDirectory}/module-info.class</file>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <useModulePath>false</useModulePath>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
