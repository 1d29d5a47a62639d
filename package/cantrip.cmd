@echo off
rem Runs Cantrip from an unpacked archive. Keep its choice of JDK and its options in step with the sh launcher beside it.
rem Paths may hold parentheses, so none is expanded inside a parenthesised block.
setlocal EnableExtensions DisableDelayedExpansion

set "root=%~dp0."
set "jit="
set "command="
call :read_arguments %*

set "jdk=%CANTRIP_JAVA_HOME%"
if not defined jdk if exist "%root%\runtime\bin\java.exe" set "jdk=%root%\runtime"
if not defined jdk set "jdk=%JAVA_HOME%"
if defined jdk set "jdk=%jdk:"=%"
if not defined jdk for /f "tokens=1,* delims== " %%a in ('java -XshowSettings:properties -version 2^>^&1') do if "%%a"=="java.home" set "jdk=%%b"
call :read_release

rem A later JDK than 25 is kept, since plugins may have been compiled for it, unless the JIT is wanted.
if defined CANTRIP_JAVA_HOME goto chosen
if %major% equ 25 goto chosen
if %major% gtr 25 if not "%jit%"=="asked" goto chosen
set "best=%jdk%"
set "best_update=-1"
for %%v in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto" BellSoft) do for /d %%j in ("%ProgramFiles%\%%~v\*") do set "jdk=%%~j" & call :consider
for /d %%j in ("%USERPROFILE%\.jdks\*" "%USERPROFILE%\.gradle\jdks\*") do set "jdk=%%~j" & call :consider
set "jdk=%best%"
call :read_release

:chosen
if %major% lss 17 goto need_jdk
if not exist "%jdk%\bin\java.exe" goto need_jdk

set options=-XX:MaxInlineLevel=6 -XX:FreqInlineSize=120 -XX:InlineSmallCode=1000 -Xlog:disable -XX:+UseSerialGC -cp "%root%\lib\*" "-Dcantrip.home=%root%" "-Dcantrip.examples=%root%\scripts" -Dcantrip.command=cantrip
if %major% geq 24 set options=--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow %options%
set "mode="
if %major% lss 25 goto start

rem The JIT's options would stop any other JDK from starting. Cantrip itself says why --jit had no effect.
if not defined jit if "%command%"=="serve" set "jit=usual"
if not defined jit goto cache
if "%jit%"=="refused" goto cache
if %major% neq 25 goto cache
if %update% lss 3 goto cache
if not exist "%root%\jit\" goto cache
findstr /l /c:"jdk.internal.vm.ci" "%jdk%\release" >nul || goto cache
set mode=-XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI "--upgrade-module-path=%root%\jit"
goto start

rem The AOT cache fits one JDK and one build, so its name has the size and time of a file of each.
:cache
for %%j in ("%jdk%\lib\modules") do for %%c in ("%root%\lib\cantrip-repl-*.jar") do set "stamp=%%~zj-%%~tj-%%~zc-%%~tc"
set "stamp=%stamp:/=%"
set "stamp=%stamp::=%"
set "cache=%root%\.cache\%stamp: =%.aot"
if not exist "%root%\.cache\" mkdir "%root%\.cache" 2>nul
rem The lock cannot be opened while another launcher holds it, or in a read-only folder.
if not exist "%cache%" 2>nul (call :rehearse 9>"%root%\.cache\lock")
if exist "%cache%" for %%c in ("%cache%") do if %%~zc gtr 0 set mode="-XX:AOTCache=%%~c"

:start
"%jdk%\bin\java.exe" %mode% %options% dev.cantrip.repl.cli.Main %*
exit /b %errorlevel%

:need_jdk
echo Cantrip needs a JDK, version 17 or later. Install one, or set CANTRIP_JAVA_HOME to one that you have. 1>&2
exit /b 1

:read_arguments
if "%~1"=="" exit /b
if "%~1"=="--" exit /b
if "%~1"=="--jit" set "jit=asked"
if "%~1"=="--no-jit" set "jit=refused"
if not defined command set "command=%~1"
shift
goto read_arguments

rem Sets major and update from a line like JAVA_VERSION="25.0.3".
:read_release
set "major=0"
set "update=0"
set "version="
if exist "%jdk%\release" for /f "usebackq tokens=1,2 delims==" %%a in ("%jdk%\release") do if "%%a"=="JAVA_VERSION" set "version=%%~b"
if defined version for /f "tokens=1,3 delims=._" %%a in ("%version:-=.0.0.%.0.0") do set "major=%%a" & set "update=%%b"
exit /b

:consider
call :read_release
if %major% neq 25 exit /b
if %update% leq %best_update% exit /b
if not exist "%jdk%\bin\javac.exe" exit /b
set "best=%jdk%"
set "best_update=%update%"
exit /b

rem If it fails, the cache is left empty and is not tried again.
:rehearse
del /q "%root%\.cache\*.aot*"
echo goblin.apply(Fireball, { source: hero })| "%jdk%\bin\java.exe" "-XX:AOTCacheOutput=%cache%.new" %options% dev.cantrip.repl.cli.Main repl "%root%\scripts\arena" >nul
move /y "%cache%.new" "%cache%" >nul || type nul >"%cache%"
exit /b
