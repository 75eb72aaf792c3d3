# Each command has a folder, through which any worker can find, follow and end it.
# docs/platforms.md describes the format. Records outlive releases: change it only with a new version.

$recordVersion = 1
# Unlike the temp folder, this is private to the account whatever kind of account it is.
$records = [IO.Path]::Combine([Environment]::GetFolderPath('LocalApplicationData', 'DoNotVerify'), 'longshell', 'commands')
$streamNames = 'stdout', 'stderr'

# Global, since each desktop session has names of its own.
function Get-JobName([string]$id) { "Global\longshell.$id" }

function Test-Alive([string]$id) {
  # An elevated login's job is closed to the same account's other logins.
  try { $job = [Longshell.Job]::Open((Get-JobName $id)) } catch { return $true }
  if ($job) { $job.Dispose() }
  $null -ne $job
}

# A note appears whole or not at all, and only its first writer succeeds.
function Publish-Note([string]$id, [string]$name, $value) {
  $path = "$records\$id\$name"
  [IO.File]::WriteAllText("$path.$PID", (ConvertTo-Line $value))
  try { [IO.File]::Move("$path.$PID", $path) } catch {
    [IO.File]::Delete("$path.$PID")
    if ([IO.File]::Exists($path)) { return $false }
    throw
  }
  $true
}

function Read-Note([string]$id, [string]$name) {
  if ([IO.File]::Exists("$records\$id\$name")) {
    try { ConvertFrom-Json ([IO.File]::ReadAllText("$records\$id\$name")) } catch { }
  }
}

function Get-RecordIds {
  if ([IO.Directory]::Exists($records)) { [IO.DirectoryInfo]::new($records).GetDirectories().Name }
}

function Get-Records {
  $found = foreach ($id in Get-RecordIds) {
    $record = Read-Note $id 'record'
    if ($record.version -eq $recordVersion) { @{ id = $id; record = $record; alive = Test-Alive $id; end = Read-Note $id 'end' } }
  }
  @{ records = @($found) }
}

function Remove-Record($request) {
  [IO.Directory]::Delete("$records\$($request.id)", $true)
}

function Remove-ExpiredRecords($request) {
  foreach ($id in Get-RecordIds) {
    $idle = [DateTime]::UtcNow - [IO.Directory]::GetLastWriteTimeUtc("$records\$id")
    try { if ($idle.TotalMilliseconds -gt $request.keepMs -and -not (Test-Alive $id)) { Remove-Record @{ id = $id } } } catch { }
  }
}

function Set-Deadline($request) {
  if (Test-Alive $request.id) { $null = Publish-Note $request.id 'deadline' @{ afterMs = $request.afterMs } }
}

function Stop-Command($request) {
  $job = [Longshell.Job]::Open((Get-JobName $request.id))
  try {
    # What a finished command left running is not ours to end.
    $found = $null -ne $job -and ($request.pid -eq 0 -or $job.Pids() -contains $request.pid)
    if ($found) { return @{ found = $true; survivors = $job.End($request.exitCode, $request.waitMs) } }
    # A process that is stuck in the kernel outlasts the job's name.
    $left = @($request.survivors | Where-Object { Get-Process -Id $_ -ErrorAction SilentlyContinue })
    @{ found = $left.Count -gt 0; survivors = $left }
  } finally {
    if ($job) { $job.Dispose() }
  }
}

# Whoever writes `record` first decides, so a request that has not arrived by now can never run.
function Confirm-Start($request) {
  $null = [IO.Directory]::CreateDirectory("$records\$($request.id)")
  $null = Publish-Note $request.id 'record' @{ never = $true }
  Read-Note $request.id 'record'
}

# Sends a command's kept output from the given offsets, and returns how it ended.
function Watch-Record($request) {
  $id = $request.id
  $record = if ($request.pid -eq 0) { Confirm-Start $request } else { Read-Note $id 'record' }
  if ($record.never) { return @{ kind = 'never' } }
  if ($record) { Send-Marker "started $(ConvertTo-Line $record)" }
  # Frees the command from the link that it had, which may be frozen.
  if ($record -and $request.owner) { [IO.File]::WriteAllText("$records\$id\fence", '') }

  $sent = @{ stdout = [long]$request.offsets.stdout; stderr = [long]$request.offsets.stderr }
  do {
    # In this order: `end` is written after the last output and before the job's name goes.
    $alive = Test-Alive $id
    $end = Read-Note $id 'end'
    foreach ($name in $streamNames) { $sent[$name] = Send-Kept $id $name $record.logs.$name $sent[$name] $request.tailBytes }
    if ($end) { return $end }
    if (-not $alive) { return @{ kind = 'unknown' } }
    Send-Marker 'current'
  } until ([Threading.Tasks.Task]::WaitAny(@($script:nextLine), 100) -eq 0)
}

# Returns the offset up to which the engine has now been told.
function Send-Kept([string]$id, [string]$name, $log, [long]$sent, [long]$tailBytes) {
  if ($log.named) {
    $parts = @(if ($null -ne $log.origin) { @{ path = $log.path; start = -$log.origin } })
  } else {
    $paths = try { [IO.Directory]::GetFiles("$records\$id", "$name.*.log") } catch { }
    $parts = @($paths | Where-Object { $_ } | ForEach-Object { @{ path = $_; start = [long]$_.Split('.')[-2] } } | Sort-Object { $_.start })
  }
  foreach ($part in $parts) {
    # It may have been rotated away just now.
    try { $file = Open-Shared $part.path } catch { continue }
    try {
      $stop = $part.start + $file.Length
      $from = [Math]::Max([Math]::Max($sent, [long]$part.start), [Math]::Max($stop, [long]$parts[-1].start) - $tailBytes)
      if ($from -ge $stop) { continue }
      $file.Position = $from - $part.start
      Send-Marker "at $name $from"
      $sent = $from + (Send-Bytes $file ($stop - $from))
    } finally {
      $file.Dispose()
    }
  }
  $sent
}
