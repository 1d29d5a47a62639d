The libraries in lib/, each with the licences that its own pom declares, or else its source files.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId}:${library.version}<#if library.url??>  ${library.url}</#if>
<#list library.licenses as licence>
  ${licence.name}<#if licence.url??>  ${licence.url}</#if>
</#list>
</#list>

The compiler in jit/. The other jars there are copies of those in lib/.

org.graalvm.compiler:compiler  https://github.com/oracle/graal
  GNU General Public License, version 2, with the Classpath Exception  http://openjdk.java.net/legal/gplv2+ce.html
