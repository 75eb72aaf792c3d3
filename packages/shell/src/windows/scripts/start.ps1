# Starts commands and tasks.

# Only what fits here can pass between two looks at a pipe.
$pipeBytes = 1MB

# Runs a command to its end. Until it says `started`, an error means that nothing ran.
function Invoke-Request($request) {
  $id = $request.id
  $directory = Get-StartDirectory $request
  $job = [Longshell.Job]::Create((Get-JobName $id))
  $stdin = [IO.Pipes.AnonymousPipeServerStream]::new('Out', 'None', 65536)
  $outputs = @()
  $child = $null
  try {
    try {
      $null = [IO.Directory]::CreateDirectory("$records\$id")
      foreach ($name in $streamNames) { $outputs += New-Output $request $name $directory }
      $environment = Get-EnvironmentBlock $request.env
      $commandLine = Get-CommandLine $request
      [Longshell.Native]::UseUtf8()
      $streams = $stdin.ClientSafePipeHandle, $outputs[0].pipe.ClientSafePipeHandle
      # One log gets one pipe, which keeps its lines in order.
      if ($outputs[0].file -and $outputs[0].log.path -eq $outputs[1].log.path) { $outputs[1].pipe.ClientSafePipeHandle.Dispose() }
      else { $streams += $outputs[1].pipe.ClientSafePipeHandle }
      $child = Start-Child $commandLine $environment $directory $streams $request.program
      $job.Add($child)
      $logs = Join-Logs $outputs
      $record = @{ version = $recordVersion; pid = $child.Pid; about = $request.about; logs = $logs }
      if (-not (Publish-Note $id 'record' $record)) { Stop-Request 'link_lost' 'The request arrived too late, so it never ran.' }
      $child.Resume()
    } catch {
      if ($child) { $child.Terminate() }
      foreach ($output in $outputs) { Close-Output $output }
      if (-not (Read-Note $id 'record').never) { try { Remove-Record $request } catch { } }
      throw
    }
    Send-Marker "started $(ConvertTo-Line $record)"
    Watch-Command $request $job $child $stdin $outputs
  } finally {
    foreach ($output in $outputs) { Close-Output $output }
    foreach ($resource in $job, $child, $stdin) { if ($resource) { $resource.Dispose() } }
  }
}

# Hands a task to a worker of its own, which no channel and no job of sshd's holds.
function Start-Task($request) {
  $stdin = [IO.Pipes.AnonymousPipeServerStream]::new('Out', 'None', $pipeBytes)
  $stdout = [IO.Pipes.AnonymousPipeServerStream]::new('In')
  $stderr = [IO.Pipes.AnonymousPipeServerStream]::new('In', 'None', 65536)
  try {
    $streams = $stdin.ClientSafePipeHandle, $stdout.ClientSafePipeHandle, $stderr.ClientSafePipeHandle
    $commandLine = "`"$(Find-Program 'powershell.exe')`" $($request.bootstrapArguments)"
    $supervisor = [Longshell.Child]::new($commandLine, (Get-EnvironmentBlock), [Environment]::CurrentDirectory, $streams, $true)
    $supervisor.Resume()
    $supervisor.Dispose()
    $request.call = 'Invoke-Request'
    $lines = $utf8.GetBytes("$workerLine`n$(ConvertTo-Line $request)`n")
    $stdin.Write($lines, 0, $lines.Length)

    $reader = [IO.StreamReader]::new($stdout, $utf8)
    $heard = ''
    while ($heard -notmatch "$token (started|error) (.*)\x1f") {
      $next = $reader.Read()
      if ($next -lt 0) { Stop-Request 'link_lost' 'The task''s supervisor ended early.' }
      $heard += [char]$next
    }
    $answer = ConvertFrom-Json $Matches[2]
    if ($Matches[1] -eq 'error') { Stop-Request $answer.code $answer.message }
    Send-Marker "started $($Matches[2])"
  } finally {
    foreach ($pipe in $stdin, $stdout, $stderr) { $pipe.Dispose() }
  }
}

# Starts a process that drops what it reads until the pipe ends, on a hidden console of its own. Returns its pid.
function Start-Reader($pipeHandle) {
  $unread = [IO.Pipes.AnonymousPipeServerStream]::new('In')
  $streams = $pipeHandle, $unread.ClientSafePipeHandle, $unread.SafePipeHandle
  $reader = [Longshell.Child]::new("`"$(Find-Program 'find')`" `"$token`"", (Get-EnvironmentBlock), [Environment]::SystemDirectory, $streams, $true)
  $reader.Resume()
  $reader.Dispose()
  $reader.Pid
}

function Get-StartDirectory($request) {
  $directory = [Environment]::CurrentDirectory
  if ($null -ne $request.cwd) { try { $directory = Resolve-HostPath $request.cwd } catch { $directory = '' } }
  if (-not [IO.Directory]::Exists($directory)) { Deny-Request 'cwd' }
  # cmd.exe would run the command in C:\Windows instead.
  if ($request.shell -eq 'cmd' -and $directory.StartsWith('\\', 'Ordinal')) {
    Stop-Request 'unsupported' "cmd.exe can't start in the network folder $directory, so nothing ran. Begin the command with pushd, or set the host's shell to powershell."
  }
  $directory
}

# A script goes through a file. Its path, which is ours, is the only thing put into the arguments.
function Get-CommandLine($request) {
  $arguments = $request.arguments
  if ($request.script) {
    $path = "$records\$($request.id)\script.$($request.shell)"
    [IO.File]::WriteAllBytes($path, [Convert]::FromBase64String($request.script))
    if ($request.shell -eq 'ps1') { $path = [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($path) }
    $arguments = $arguments.Replace('<script>', $path)
  }
  "`"$(Find-Program $request.program)`" $arguments"
}

# Windows' own programs by their full paths, since a search would look in the current folder first.
function Find-Program([string]$name) {
  $system = [Environment]::SystemDirectory
  if ($name -match '^(cmd|find)(\.exe)?$') { return "$system\$($Matches[1]).exe" }
  if ($name -match '^powershell(\.exe)?$') { return "$system\WindowsPowerShell\v1.0\powershell.exe" }
  $program = Get-Command -Name $name -CommandType Application -ErrorAction SilentlyContinue | Select-Object -First 1
  if (-not $program) { Stop-Request 'no_shell' "The shell $name was not found. Install it, or set another ``shell`` for the host." }
  $program.Path
}

function Start-Child([string]$commandLine, [string]$environment, [string]$directory, $streams, [string]$program) {
  try { [Longshell.Child]::new($commandLine, $environment, $directory, $streams, $false) } catch {
    $invalidDirectory = 267
    $cause = $_.Exception.GetBaseException()
    if ($cause.NativeErrorCode -eq $invalidDirectory) { Deny-Request 'cwd' }
    Stop-Request 'no_shell' "$program does not start: $($cause.Message)"
  }
}

function Get-EnvironmentBlock($changes) {
  $variables = [Collections.Generic.SortedDictionary[string, string]]::new([StringComparer]::OrdinalIgnoreCase)
  foreach ($entry in [Environment]::GetEnvironmentVariables().GetEnumerator()) { $variables[$entry.Key] = $entry.Value }
  foreach ($change in $changes) { $variables[$change.name] = $change.value }
  -join @(foreach ($entry in $variables.GetEnumerator()) { "$($entry.Key)=$($entry.Value)`0" }) + "`0"
}
