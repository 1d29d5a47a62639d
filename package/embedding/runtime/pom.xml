<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>embeds-runtime</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-runtime</artifactId>
      <version>0.1.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Compiles scripts to machine code. On JDK 25.0.3 or a later update of 25, run: mvn compile exec:exec -->
      <id>jit</id>
      <activation>
        <jdk>[25.0.3,26)</jdk>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <!-- The compiler is no dependency, because it must stay off the class path. -->
                <phase>process-resources</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/jit</outputDirectory>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.graalvm.compiler</groupId>
                      <artifactId>compiler</artifactId>
                      <version>25.0.3</version>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.graalvm.truffle</groupId>
                      <artifactId>truffle-compiler</artifactId>
                      <version>25.0.3</version>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.graalvm.sdk</groupId>
                      <artifactId>collections</artifactId>
                      <version>25.0.3</version>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.graalvm.sdk</groupId>
                      <artifactId>word</artifactId>
                      <version>25.0.3</version>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.0</version>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:+UnlockExperimentalVMOptions</argument>
                <argument>-XX:+EnableJVMCI</argument>
                <argument>--upgrade-module-path=${project.build.directory}/jit</argument>
                <argument>--enable-native-access=ALL-UNNAMED</argument>
                <argument>--sun-misc-unsafe-memory-access=allow</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>game.Main</argument>
              </arguments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
