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

  <artifactId>cantrip-repl</artifactId>
  <name>Cantrip command line and prompt</name>

  <properties>
    <module.name>dev.cantrip.repl</module.name>
    <checkout>${project.basedir}/..</checkout>
    <dist>${checkout}/target/dist</dist>
    <scaffold>dev/cantrip/repl/cli/scaffold</scaffold>
    <maven.build.timestamp.format>yyyy-MM-dd'T'HH:mm:ss.SSSX</maven.build.timestamp.format>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-lab</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline</artifactId>
    </dependency>
    <dependency>
      <!-- For the option that lets a debugger attach. -->
      <groupId>org.graalvm.tools</groupId>
      <artifactId>chromeinspector-tool</artifactId>
      <version>${graal.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <!-- The inspector's own JSON library, in which its messages are edited. -->
      <groupId>org.graalvm.shadowed</groupId>
      <artifactId>json</artifactId>
      <version>${graal.version}</version>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
    </dependency>
    <dependency>
      <!-- PF4J's problems reach the user as messages of Cantrip's own, so its log is dropped. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <!-- So that it is built first, for the distribution's Maven repository. -->
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.pty4j</groupId>
      <artifactId>pty4j</artifactId>
      <version>0.13.4</version>
      <scope>test</scope>
    </dependency>

    <!-- As poms, the bundled plugins are built before this module and stay off every class path. -->
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>absorption</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>combat-guards</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>minecraft-armor</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>threat</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <!-- A new plugin's pom gets this build's versions, and its folder gets this build's Maven wrapper. -->
            <id>plugin-scaffold</id>
            <phase>process-resources</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/${scaffold}/plugin</outputDirectory>
              <changeDetection>always</changeDetection>
              <useDefaultDelimiters>false</useDefaultDelimiters>
              <delimiters>
                <delimiter>@</delimiter>
              </delimiters>
              <resources>
                <resource>
                  <directory>src/main/resources/${scaffold}/plugin</directory>
                  <includes>
                    <include>pom.xml</include>
                  </includes>
                  <filtering>true</filtering>
                </resource>
                <resource>
                  <directory>${checkout}</directory>
                  <includes>
                    <include>mvnw</include>
                    <include>.mvn/wrapper/maven-wrapper.properties</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- The JIT is no dependency, because it must stay off every class path. -->
            <id>jit</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.graalvm.compiler</groupId>
                  <artifactId>compiler</artifactId>
                  <version>${graal.version}</version>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/jit</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>dist</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- Deleting first leaves no stale jar, and never rewrites one that a running JVM has open. -->
                <delete dir="${dist}"/>
                <copy todir="${dist}/lib" flatten="true" preservelastmodified="true">
                  <file file="${project.build.directory}/${project.build.finalName}.jar"/>
                  <restrict>
                    <path refid="maven.runtime.classpath"/>
                    <name name="*.jar"/>
                  </restrict>
                </copy>
                <copy todir="${dist}/jit">
                  <fileset dir="${project.build.directory}/jit" includes="compiler-${graal.version}.jar"/>
                  <fileset dir="${dist}/lib" includes="truffle-compiler-*.jar collections-*.jar word-*.jar"/>
                  <fileset dir="${project.basedir}/src/main/jit"/>
                </copy>
                <copy todir="${dist}/plugins" flatten="true">
                  <fileset dir="${checkout}" includes="plugins/*/target/*.jar" excludes="**/*-sources.jar **/*-javadoc.jar"/>
                </copy>
                <!-- A repository of Cantrip's own artifacts, so that a new plugin builds where they are not installed. -->
                <copy file="${checkout}/pom.xml" tofile="${dist}/maven/dev/cantrip/cantrip-parent/${project.version}/cantrip-parent-${project.version}.pom"/>
                <copy todir="${dist}/maven/dev/cantrip">
                  <fileset dir="${checkout}/platform" includes="*/pom.xml */target/cantrip-*-${project.version}.jar" excludes="bench/**"/>
                  <firstmatchmapper>
                    <regexpmapper handledirsep="true" from="^(\w+)/pom.xml" to="cantrip-\1/${project.version}/cantrip-\1-${project.version}.pom"/>
                    <regexpmapper handledirsep="true" from="^(\w+)/target/(.*)" to="cantrip-\1/${project.version}/\2"/>
                  </firstmatchmapper>
                </copy>
                <copy todir="${dist}">
                  <fileset dir="${checkout}" includes="cantrip scripts/**"/>
                </copy>
                <chmod file="${dist}/cantrip" perm="a+x"/>
                <!-- The launcher rebuilds if a source is newer than this, the moment at which the build began. -->
                <touch file="${dist}/.built" datetime="${maven.build.timestamp}" pattern="${maven.build.timestamp.format}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Tests named *IT run after `package`, against the distribution. -->
        <artifactId>maven-failsafe-plugin</artifactId>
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
