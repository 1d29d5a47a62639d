@echo off
rem Runs Cantrip from an unpacked archive. Keep its options for Java in step with the sh launcher beside it.
rem Paths may hold parentheses, so none is expanded inside a parenthesised block.
setlocal EnableExtensions DisableDelayedExpansion

set "root=%~dp0."
set "java="
if defined JAVA_HOME set "java=%JAVA_HOME:"=%"
if defined JAVA_HOME set "java=%java%\bin\java.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "java=%%~$PATH:j"
if not defined java goto need_jdk
if not exist "%java%" goto need_jdk

rem The first line is like "openjdk 17.0.15 2025-04-15". Java 8 does not know the option, and prints nothing.
set "major="
for /f "tokens=2 delims=.-+ " %%v in ('^""%java%" --version 2^>nul^"') do if not defined major set "major=%%v"
if not defined major goto need_jdk
if %major% lss 17 goto need_jdk

set "quiet="
if %major% geq 24 set "quiet=--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"

"%java%" -XX:+UseSerialGC %quiet% "-Dcantrip.home=%root%" "-Dcantrip.examples=%root%\scripts" -Dcantrip.command=cantrip -cp "%root%\lib\*" dev.cantrip.repl.cli.Main %*
exit /b %errorlevel%

:need_jdk
echo Cantrip needs a JDK, version 17 or later. Install one, or set JAVA_HOME to one that you have. 1>&2
exit /b 1
