@echo off
rem Opens puzzlebook's studio on the "Puzzle books" folder in your user folder.
rem Any arguments go to `puzzlebook studio`.
setlocal DisableDelayedExpansion
title puzzlebook
set "program=%~dp0puzzlebook.exe"
set "books=%USERPROFILE%\Puzzle books"

rem Explorer runs a file from inside a zip without unpacking the others.
if not exist "%program%" goto not_unpacked
if not exist "%books%\" mkdir "%books%"
pushd "%books%" || goto no_folder

echo Your books are in "%books%"
echo Keep this window open while you work.
"%program%" studio %*
if %errorlevel% equ 0 exit /b 0
rem It ended at Ctrl-C.
if %errorlevel% equ 130 exit /b 0
echo The studio has stopped.
goto fail

:not_unpacked
echo puzzlebook.exe is not beside this file. Right-click the zip, choose Extract All, and start again from there.
goto fail

:no_folder
echo The folder for your books could not be opened: "%books%"

:fail
pause
exit /b 1
