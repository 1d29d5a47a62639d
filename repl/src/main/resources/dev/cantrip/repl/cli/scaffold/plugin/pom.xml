<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>{{id}}</artifactId>
  <version>1.0.0</version>
  <description>A hit that pierces armor, and a guard for wounded targets.</description>

  <properties>
    <cantrip.version>@project.version@</cantrip.version>
    <pf4j.version>@pf4j.version@</pf4j.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <!--
    The host supplies Cantrip, PF4J and SLF4J, so none goes into the jar. Cantrip's artifacts come from your local
    repository, or else from the copy of Cantrip that .mvn/maven.config names.
  -->
  <dependencies>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-plugin</artifactId>
      <version>${cantrip.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-testkit</artifactId>
      <version>${cantrip.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>@junit.version@</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <annotationProcessorPaths>
            <!-- Writes the index by which the host finds the extension classes. -->
            <path>
              <groupId>org.pf4j</groupId>
              <artifactId>pf4j</artifactId>
              <version>${pf4j.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <!-- Before the tests, which load the jar. -->
            <id>default-jar</id>
            <phase>process-classes</phase>
          </execution>
        </executions>
        <configuration>
          <archive>
            <manifestEntries>
              <Plugin-Id>${project.artifactId}</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Description>${project.description}</Plugin-Description>
              <Plugin-Requires>&gt;=${cantrip.version}</Plugin-Requires>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
    </plugins>
  </build>
</project>
