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
</project>
