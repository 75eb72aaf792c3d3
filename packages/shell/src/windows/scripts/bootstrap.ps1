# Runs the first line of stdin, which is the worker in base64. This file travels in -EncodedCommand,
# so encoded it must stay under cmd.exe's 8,191 characters.
#
# Everything in this folder is written for Windows PowerShell 5.1 and its C# 5 compiler.

$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'
$utf8 = [Text.UTF8Encoding]::new($false)

# Win32-OpenSSH's pipes are overlapped, and 5.1's console stream can hang for good when it finds one
# empty. Other parents' pipes are not overlapped, and refuse to be opened as if they were.
Add-Type -Namespace Longshell -Name Standard -MemberDefinition '[DllImport("kernel32.dll")] public static extern IntPtr GetStdHandle(int which);' -IgnoreWarnings
function Open-Stdin([bool]$overlapped) {
  $handle = [Microsoft.Win32.SafeHandles.SafeFileHandle]::new([Longshell.Standard]::GetStdHandle(-10), $false)
  [IO.FileStream]::new($handle, [IO.FileAccess]::Read, 1, $overlapped)
}
try { $stdin = Open-Stdin $true } catch { $stdin = Open-Stdin $false }

$channelIn = [IO.StreamReader]::new($stdin, $utf8, $false, 65536)
$workerLine = $channelIn.ReadLine()
. ([scriptblock]::Create($utf8.GetString([Convert]::FromBase64String($workerLine))))
