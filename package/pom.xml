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

  <artifactId>cantrip-package</artifactId>
  <packaging>pom</packaging>
  <name>Cantrip archive</name>
  <description>Packs target/dist with the manual and the licences of its libraries.</description>

  <properties>
    <checkout>${project.basedir}/..</checkout>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cantrip</groupId>
      <artifactId>cantrip-repl</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
        <!-- Later versions do not run on Maven 3.8. -->
        <version>2.7.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-third-party</goal>
            </goals>
            <configuration>
              <acceptPomPackaging>true</acceptPomPackaging>
              <includedScopes>compile,runtime</includedScopes>
              <excludedGroups>dev\.cantrip</excludedGroups>
              <!-- Its pom declares no licence, so licences.ftl lists it. -->
              <excludedArtifacts>guessencoding</excludedArtifacts>
              <excludedTypes>pom</excludedTypes>
              <failOnMissing>true</failOnMissing>
              <force>true</force>
              <fileTemplate>${project.basedir}/licences.ftl</fileTemplate>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <thirdPartyFilename>THIRD-PARTY.txt</thirdPartyFilename>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>archive.xml</descriptor>
              </descriptors>
              <outputDirectory>${checkout}/target</outputDirectory>
              <finalName>cantrip-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A second archive, with a runtime of its own for this platform. It needs the JDK that the JIT fits. -->
      <id>standalone</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <fail message="The standalone archive needs JDK 25.0.3 or a later update of 25, but this build runs on JDK ${java.version}.">
                      <condition>
                        <not>
                          <matches string="${java.version}" pattern="^25\.0\.([3-9]|\d\d)"/>
                        </not>
                      </condition>
                    </fail>
                    <delete dir="${project.build.directory}/runtime"/>
                    <exec executable="${java.home}/bin/jlink" failonerror="true">
                      <!-- All of Java SE, since a plugin may use any of it. The JIT takes the place of jdk.graal.compiler. -->
                      <arg line="--add-modules java.se,jdk.charsets,jdk.graal.compiler,jdk.internal.vm.ci,jdk.jfr,jdk.management,jdk.net,jdk.unsupported,jdk.zipfs"/>
                      <arg line="--no-header-files --no-man-pages --generate-cds-archive --output"/>
                      <arg file="${project.build.directory}/runtime"/>
                    </exec>
                    <delete>
                      <fileset dir="${project.build.directory}/runtime" includes="**/classes_*.jsa"/>
                    </delete>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>standalone</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>standalone.xml</descriptor>
                  </descriptors>
                  <outputDirectory>${checkout}/target</outputDirectory>
                  <finalName>cantrip-${project.version}</finalName>
                  <attach>false</attach>
                  <tarLongFileMode>posix</tarLongFileMode>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
