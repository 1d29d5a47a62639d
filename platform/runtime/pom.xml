<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cantrip</groupId>
    <artifactId>cantrip-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>cantrip-runtime</artifactId>
  <name>Cantrip runtime</name>
  <description>Opens a project of scripts and plugins and keeps it loaded: the one artifact that an embedder needs.</description>

  <properties>
    <module.name>dev.cantrip.runtime</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-physics</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-data</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-script</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-plugin</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.marschall</groupId>
      <artifactId>memoryfilesystem</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!-- Shares the builder of real jars as source: a build that skips tests has no test jar to give. -->
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../plugin/src/test/java/dev/cantrip/plugin/fixture</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- GraalJS's own assertions are slow. -->
          <enableAssertions>false</enableAssertions>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
