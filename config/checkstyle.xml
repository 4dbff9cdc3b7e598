<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Only what neither the formatter nor Error Prone sees. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="JavadocPackage"/>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocPackage|MissingJavadocType"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
  </module>
  <module name="SuppressWarningsFilter"/>

  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>

    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>

    <module name="TypeName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="MissingJavadocType"/>

    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="EmptyStatement"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="MethodLength">
      <property name="max" value="80"/>
    </module>
  </module>
</module>
