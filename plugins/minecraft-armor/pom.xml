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

  <artifactId>minecraft-armor</artifactId>
  <name>Minecraft armor plugin</name>
  <description>Damage against armor, toughness and protection, as in Minecraft.</description>

  <properties>
    <module.name>dev.cantrip.plugins.armor</module.name>
  </properties>
</project>
