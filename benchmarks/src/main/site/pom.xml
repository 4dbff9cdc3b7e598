<?xml version="1.0" encoding="UTF-8"?>
<!-- A site with both samples' specs and no other plugin, whose unchanged build is timed. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>site</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <webmcp.sourceDirectory>../../../schema/specs</webmcp.sourceDirectory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.webmcp4j</groupId>
      <artifactId>webmcp-runtime</artifactId>
      <version>@project.version@</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
      </plugin>
      <plugin>
        <groupId>dev.webmcp4j</groupId>
        <artifactId>webmcp-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions><execution><goals><goal>generate</goal><goal>bundle</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
