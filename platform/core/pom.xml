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

  <artifactId>cantrip-core</artifactId>
  <name>Cantrip core</name>
  <description>The rules engine. It needs the JDK alone at run time.</description>

  <properties>
    <module.name>dev.cantrip.core</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The tests run on the class path. package/embedding/core uses the module path. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <useModulePath>false</useModulePath>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- ApiTest does the work of both: it lists every constructor, and lets only @Internal members name machinery. -->
                <arg>-Xlint:-exports,-missing-explicit-ctor</arg>
              </compilerArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Mutation testing. Its report is target/pit-reports/index.html. -->
      <id>mutation</id>
      <properties>
        <mutated>dev.cantrip.attribute.*,dev.cantrip.effect.*</mutated>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>${mutated}</targetClasses>
              <targetTests>dev.cantrip.*</targetTests>
              <!-- Each survivor would cost a whole run of the property tests. -->
              <excludedTestClasses>*.ArchitectureTest,*PropertiesTest</excludedTestClasses>
              <excludedGroups>slow</excludedGroups>
              <parseSurefireArgLine>false</parseSurefireArgLine>
              <jvmArgs>-XX:TieredStopAtLevel=1,-XX:+UseSerialGC,-Xmx1g,-Djqwik.database=</jvmArgs>
              <threads>2</threads>
              <timeoutConstant>1500</timeoutConstant>
              <outputFormats>HTML,CSV</outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
