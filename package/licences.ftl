The libraries in lib/, each with the licences that its own pom declares.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId}:${library.version}<#if library.url??>  ${library.url}</#if>
<#list library.licenses as licence>
  ${licence.name}<#if licence.url??>  ${licence.url}</#if>
</#list>
</#list>
