Sweepscope is licensed under Apache-2.0. It ships with the libraries and fonts below, unchanged, each as a jar that you can
replace. Each address leads to its source. The folders beside this file hold the licence and notice files that the jars carry.

<#list dependencyMap as item>
<#assign library = item.getKey()>
${library.groupId}:${library.artifactId} ${library.version}<#if library.url??> <${library.url}></#if>
<#if library.organization?? && library.organization.name??>    By ${library.organization.name}
</#if>
<#list item.getValue() as licence>    ${licence}
</#list>
</#list>
