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

  <artifactId>cantrip-script</artifactId>
  <name>Cantrip scripts</name>
  <description>Rules written in JavaScript, run by GraalJS.</description>

  <properties>
    <module.name>dev.cantrip.script</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-physics</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-data</artifactId>
    </dependency>
    <dependency>
      <groupId>org.graalvm.polyglot</groupId>
      <artifactId>polyglot</artifactId>
    </dependency>
    <dependency>
      <groupId>org.graalvm.polyglot</groupId>
      <artifactId>js</artifactId>
      <type>pom</type>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <!-- For its parser. -->
      <groupId>org.graalvm.js</groupId>
      <artifactId>js-language</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <!-- Swc.java names this version too. 2.1 and 2.2 print a Rust panic on standard error at every syntax error. -->
      <groupId>com.caoccao.javet</groupId>
      <artifactId>swc4j</artifactId>
      <version>1.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- GraalJS's own assertions make extra calls on scripts' values, which users never get. -->
          <enableAssertions>false</enableAssertions>
          <!-- Listeners that nest as deep as the limit allows come close to the default 1 MB. -->
          <argLine>${test.jvm.speed} ${test.jvm.options} -Xss2m</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
