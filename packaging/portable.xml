<?xml version="1.0" encoding="UTF-8"?>
<!-- The archive that runs on any platform with Java 17 or later. Paths start at the app module. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>portable</id>
  <formats>
    <format>zip</format>
  </formats>
  <files>
    <file>
      <source>src/launcher/sweepscope</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/launcher/archive-classes</source>
    </file>
    <file>
      <source>src/launcher/sweepscope.cmd</source>
      <lineEnding>crlf</lineEnding>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory/>
      <includes>
        <include>sweepscope.jar</include>
        <include>lib/*.jar</include>
        <include>lib/libduckdb_java.so_*</include>
        <include>javafx/**</include>
        <include>licenses/**</include>
      </includes>
      <excludes>
        <exclude>lib/javafx-*</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
