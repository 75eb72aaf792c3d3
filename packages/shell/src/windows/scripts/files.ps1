# Reads and writes the host's files.

function Read-Window($request) {
  $file = Open-File (Resolve-HostPath $request.path)
  try {
    $answer = @{ sizeBytes = $file.Length }
    if ($file.Length -le $request.maxHashedBytes) { $answer.sha256 = Get-Sha256 $file }
    $file.Position = 0
    [Longshell.Native]::SkipLines($file, $request.fromLine - 1)
    $file.Position += $request.skipBytes
    $null = Send-Bytes $file $request.maxBytes
    $answer
  } finally {
    $file.Dispose()
  }
}

function Send-File($request) {
  $path = Resolve-HostPath $request.path
  if ([IO.Directory]::Exists($path)) {
    Stop-Request 'unsupported' "$path is a folder, and only files can be moved to and from Windows. Pack it with tar first."
  }
  $file = Open-File $path
  try {
    $size = $file.Length
    Send-Marker "size $size"
    if ((Send-Bytes $file $size) -lt $size) { Stop-Request 'conflict' "$path shrank while it was being read. Try again." }
  } finally {
    $file.Dispose()
  }
}

# The content goes to a file beside the target, which changes only once all of it is there.
function Write-File($request) {
  $path = Resolve-HostPath $request.path
  if ([IO.File]::Exists($path) -or [IO.Directory]::Exists($path)) {
    if ($request.ifExists -eq 'refuse') { Deny-Request 'exists' }
    # Opened for writing, since a rename would get past the file's own permissions.
    $file = Open-File $path 'Write'
    try { $path = [Longshell.Native]::FinalPath($file) } finally { $file.Dispose() }
  }
  $folder = [IO.Path]::GetDirectoryName($path)
  if ($request.createFolders) { $null = [IO.Directory]::CreateDirectory($folder) }
  if (-not [IO.Directory]::Exists($folder)) { Deny-Request 'no_parent' }

  $draftPath = [IO.Path]::Combine($folder, ".longshell-$([IO.Path]::GetRandomFileName())")
  $draft = [IO.FileStream]::new($draftPath, 'CreateNew', 'ReadWrite', 'None')
  try {
    while ($line = Read-Line) {
      $bytes = [Convert]::FromBase64String($line)
      $draft.Write($bytes, 0, $bytes.Length)
    }
    if ($null -eq $line -or $draft.Length -ne $request.sizeBytes) { Deny-Request 'cut' }
    $draft.Flush($true)
    if ($request.ifSha256) { Assert-Sha256 $path $request.ifSha256 }
    $exists = $request.ifExists -ne 'refuse' -and [IO.File]::Exists($path)
    if ($exists -and $request.ifExists -eq 'append') { return Add-Draft $draft $path }
    $draft.Dispose()
    # Replace, unlike a rename, keeps the old file's permissions.
    if ($exists) { [IO.File]::Replace($draftPath, $path, [NullString]::Value) } else { [IO.File]::Move($draftPath, $path) }
  } finally {
    $draft.Dispose()
    [IO.File]::Delete($draftPath)
  }
}

function Add-Draft([IO.Stream]$draft, [string]$path) {
  $file = Open-Shared $path 'Append' 'Write'
  try {
    $draft.Position = 0
    $draft.CopyTo($file)
  } finally {
    $file.Dispose()
  }
}

function Assert-Sha256([string]$path, [string]$expected) {
  if (-not [IO.File]::Exists($path)) { Deny-Request 'vanished' }
  $file = Open-File $path
  try { if ((Get-Sha256 $file) -ne $expected) { Deny-Request 'changed' } } finally { $file.Dispose() }
}

function Open-File([string]$path, [IO.FileAccess]$access = 'Read') {
  if ([IO.Directory]::Exists($path)) { Deny-Request 'folder' }
  try { Open-Shared $path 'Open' $access } catch [IO.FileNotFoundException], [IO.DirectoryNotFoundException] { Deny-Request 'missing' }
}

function Get-Sha256([IO.Stream]$file) {
  $hasher = [Security.Cryptography.SHA256]::Create()
  try { [BitConverter]::ToString($hasher.ComputeHash($file)).Replace('-', '').ToLowerInvariant() } finally { $hasher.Dispose() }
}
