<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>greeter</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.webmcp4j</groupId>
      <artifactId>webmcp-runtime</artifactId>
      <version>@version@</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
      </plugin>
      <plugin>
        <groupId>dev.webmcp4j</groupId>
        <artifactId>webmcp-maven-plugin</artifactId>
        <version>@version@</version>
        <configuration>
          <pageHandlers><pageHandler>com.example.Handlers</pageHandler></pageHandlers>
        </configuration>
        <executions><execution><goals><goal>generate</goal><goal>bundle</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
