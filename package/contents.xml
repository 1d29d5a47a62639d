<?xml version="1.0" encoding="UTF-8"?>
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0"
           xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xsi:schemaLocation="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0 https://maven.apache.org/xsd/assembly-component-2.2.0.xsd">
  <!-- Modes are given, so that the builder's umask cannot keep other users out. -->
  <fileSets>
    <fileSet>
      <directory>${checkout}/target/dist</directory>
      <outputDirectory>.</outputDirectory>
      <excludes>
        <exclude>.built</exclude>
        <exclude>.cache/**</exclude>
        <exclude>cantrip</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${checkout}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${checkout}/target/dist/cantrip</source>
      <lineEnding>lf</lineEnding>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>cantrip.cmd</source>
      <lineEnding>crlf</lineEnding>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/THIRD-PARTY.txt</source>
      <fileMode>0644</fileMode>
    </file>
  </files>
</component>
