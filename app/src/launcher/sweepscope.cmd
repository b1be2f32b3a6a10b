@echo off
rem Starts the Sweepscope that lies beside this script.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow %SWEEPSCOPE_JAVA_OPTS% -cp "%~dp0sweepscope.jar;%~dp0javafx\win\*" org.sweepscope.app.Main %*
exit /b %ERRORLEVEL%
