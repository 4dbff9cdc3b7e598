<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.webmcp4j</groupId>
    <artifactId>webmcp-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>webmcp-runtime-js</artifactId>
  <name>WebMCP4J Runtime for the browser</name>
  <description>Registration, lifecycle and confirmation, compiled by TeaVM.</description>

  <properties>
    <module.mayUse>*:webmcp-runtime</module.mayUse>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.webmcp4j</groupId>
      <artifactId>webmcp-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <!-- @JSBody is annotated with one of these, and javac warns any user of ours where it cannot find it. -->
    <dependency>
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>26.0.2</version>
    </dependency>
  </dependencies>
</project>
