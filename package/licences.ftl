The libraries in lib/, each with the licences that its own pom declares.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId}:${library.version}<#if library.url??>  ${library.url}</#if>
<#list library.licenses as licence>
  ${licence.name}<#if licence.url??>  ${licence.url}</#if>
</#list>
</#list>

A library in lib/ whose pom declares no licence, with the one in its source files.

org.codehaus.guessencoding:guessencoding:1.4
  Apache License, Version 2.0  https://www.apache.org/licenses/LICENSE-2.0

The compiler in jit/. The other jars there are copies of those in lib/.

org.graalvm.compiler:compiler  https://github.com/oracle/graal
  GNU General Public License, version 2, with the Classpath Exception  http://openjdk.java.net/legal/gplv2+ce.html
