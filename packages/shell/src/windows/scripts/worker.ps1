# Serves the engine's requests, one after another, until its channel closes.
#
# A request is one line of JSON, whose `call` names a function. Lines of base64 may follow with its
# input, up to an empty one. The answer is markers and raw bytes on stdout, ending in `reply` or `error`.
#
# Inputs: $token, and from the bootstrap $channelIn, $workerLine and $utf8

$channelOut = [Console]::OpenStandardOutput()

# One read is always under way, so that a busy worker can see that the engine has spoken or gone.
$nextLine = $channelIn.ReadLineAsync()

function Start-Worker {
  Move-Console
  Restore-Variables
  Send-Marker 'hello'
  while ($null -ne ($line = Read-Line)) {
    # Anything else is input that its request did not wait for.
    if (-not $line.StartsWith('{', 'Ordinal')) { continue }
    $request = ConvertFrom-Json $line
    try {
      if ($request.sudo -and -not (Test-Elevated)) {
        Stop-Request 'sudo_required' 'This login is not elevated, and Windows has no way to elevate it without a desktop. Log in as an administrator, or leave sudo out.'
      }
      $answer = "reply $(ConvertTo-Line (& $request.call $request))"
    } catch {
      $answer = "error $(ConvertTo-Line (Get-Failure $_.Exception))"
    }
    if (-not $request.quiet) { Send-Marker $answer }
  }
}

# Commands share our console, and what they leave running needs it after the session's own has gone.
function Move-Console {
  $holding = [IO.Pipes.AnonymousPipeServerStream]::new('Out')
  try { [Longshell.Native]::JoinConsole((Start-Reader $holding.ClientSafePipeHandle)) } finally { $holding.Dispose() }
}

# MCP clients pass few variables on. Without PATHEXT, PowerShell makes it .CPL, and no program is found.
function Restore-Variables {
  foreach ($name in 'PATHEXT', 'ComSpec', 'windir') {
    if ("$([Environment]::GetEnvironmentVariable($name))" -notin '', '.CPL') { continue }
    [Environment]::SetEnvironmentVariable($name, [Environment]::GetEnvironmentVariable($name, 'Machine'))
  }
}

# Null once the channel has closed.
function Read-Line {
  try { $line = $script:nextLine.GetAwaiter().GetResult() } catch { return $null }
  if ($null -ne $line) { $script:nextLine = $channelIn.ReadLineAsync() }
  $line
}

function Send-Marker([string]$text, [IO.Stream]$to = $channelOut) {
  $bytes = $utf8.GetBytes("$([char]30)$token $text$([char]31)")
  $to.Write($bytes, 0, $bytes.Length)
}

# Sends up to $count bytes, or fewer if the file ends or the engine loses interest. Returns how many.
function Send-Bytes([IO.Stream]$file, [long]$count) {
  $buffer = [byte[]]::new(65536)
  $sent = [long]0
  while ($sent -lt $count -and -not $script:nextLine.IsCompleted) {
    $read = $file.Read($buffer, 0, [Math]::Min([long]$buffer.Length, $count - $sent))
    if ($read -eq 0) { break }
    $channelOut.Write($buffer, 0, $read)
    $sent += $read
  }
  $sent
}

function ConvertTo-Line($value) {
  if ($null -eq $value) { 'null' } else { ConvertTo-Json -InputObject $value -Compress -Depth 6 }
}

function Stop-Request([string]$code, [string]$message) {
  $failure = [Exception]::new($message)
  $failure.Data['code'] = $code
  throw $failure
}

# For a failure that the engine has words for, as on any other host.
function Deny-Request([string]$word) { Stop-Request 'explain' $word }

function Get-Failure([Exception]$failure) {
  $cause = $failure.GetBaseException()
  $code = $cause.Data['code']
  if (-not $code) { $code = if ($cause -is [UnauthorizedAccessException]) { 'forbidden' } else { 'host_failure' } }
  @{ code = $code; message = $cause.Message }
}

# PowerShell's own path handling would take brackets for wildcards.
function Resolve-HostPath([string]$path, [string]$from = [Environment]::CurrentDirectory) {
  if ($path -match '^~($|[\\/])') { $path = $env:USERPROFILE + $path.Substring(1) }
  try { $full = [IO.Path]::GetFullPath([IO.Path]::Combine($from, $path)) } catch { $full = $null }
  if (-not $full -or $full.StartsWith('\\.\', 'Ordinal')) { Stop-Request 'invalid_argument' "`"$path`" is not the path of a file or folder. Name another." }
  $full
}

# Never in the way of a program that writes, renames or removes the file.
function Open-Shared([string]$path, [IO.FileMode]$mode = 'Open', [IO.FileAccess]$access = 'Read') {
  [IO.FileStream]::new($path, $mode, $access, [IO.FileShare]'ReadWrite, Delete')
}

function Test-Elevated {
  $principal = [Security.Principal.WindowsPrincipal]::new([Security.Principal.WindowsIdentity]::GetCurrent())
  $principal.IsInRole([Security.Principal.WindowsBuiltInRole]::Administrator)
}

function Get-Facts {
  @{ user = [Environment]::UserName; currentDirectory = [Environment]::CurrentDirectory; bootId = [Longshell.Native]::BootId() }
}
