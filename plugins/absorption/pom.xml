<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cantrip</groupId>
    <artifactId>cantrip-plugins</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>absorption</artifactId>
  <name>Absorption plugin</name>
  <description>Golden hearts that take damage before Health does. It has both Java and a script.</description>

  <properties>
    <module.name>dev.cantrip.plugins.absorption</module.name>
    <plugin.dependencies>minecraft-armor</plugin.dependencies>
  </properties>
</project>
