<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cantrip</groupId>
    <artifactId>cantrip-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cantrip-plugins</artifactId>
  <packaging>pom</packaging>
  <name>Cantrip's bundled plugins</name>
  <description>Makes each module a plugin jar, whose id is its artifactId.</description>

  <modules>
    <module>absorption</module>
    <module>combat-guards</module>
    <module>minecraft-armor</module>
    <module>threat</module>
  </modules>

  <properties>
    <plugin.dependencies/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-plugin</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <!-- Writes the index of @Extension classes. -->
            <path>
              <groupId>org.pf4j</groupId>
              <artifactId>pf4j</artifactId>
              <version>${pf4j.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <configuration>
            <archive>
              <manifestEntries>
                <Plugin-Id>${project.artifactId}</Plugin-Id>
                <Plugin-Version>${project.version}</Plugin-Version>
                <Plugin-Description>${project.description}</Plugin-Description>
                <Plugin-Requires>&gt;=${project.version}</Plugin-Requires>
                <Plugin-Dependencies>${plugin.dependencies}</Plugin-Dependencies>
              </manifestEntries>
            </archive>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
