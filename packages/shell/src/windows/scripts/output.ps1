# One of a command's two streams: its pipe, and the file that keeps it.
#
# That is a log that the caller named, or else segments named STREAM.OFFSET.log, of which the last two stay.

$chunk = [byte[]]::new($pipeBytes)

function New-Output($request, [string]$name, [string]$directory) {
  $output = @{ name = $name; offset = [long]0; stem = "$records\$($request.id)\$name"; segmentBytes = $request.keepBytes / 2 }
  $output.log = @{ path = "$($output.stem).0.log" }
  if ($request.logs.$name -match '^(NUL|/dev/null)$') { $output.log = @{ path = 'NUL'; named = $true } }
  elseif ($request.logs.$name) {
    try {
      $path = Resolve-HostPath $request.logs.$name $directory
      $output.file = Open-Shared $path 'OpenOrCreate' 'Write'
    } catch { Deny-Request $name }
    $output.log = @{ path = $path; named = $true; origin = $output.file.Length }
  }
  elseif ($request.keepBytes -gt 0) { $output.file = Open-Shared $output.log.path 'Create' 'Write' }
  $output.pipe = [IO.Pipes.AnonymousPipeServerStream]::new('In', 'None', $pipeBytes)
  $output
}

# The record's `logs`. One file for both streams is read once, as stdout.
function Join-Logs($outputs) {
  if ($outputs[0].log.path -eq $outputs[1].log.path) { $outputs[1].log.Remove('origin') }
  @{ stdout = $outputs[0].log; stderr = $outputs[1].log }
}

# Takes what is in the pipe right now, and says whether there was anything.
function Move-Output($output, [IO.Stream]$outbox) {
  $left = $available = [Longshell.Native]::Available($output.pipe)
  while ($left -gt 0) {
    $count = $output.pipe.Read($chunk, 0, [Math]::Min($left, $chunk.Length))
    if ($count -eq 0) { break }
    # On a full disk the command goes on, and what is missing is counted at its end.
    if ($output.file) { try { Save-Output $output $count } catch { $output.file = $null } }
    Send-Marker "at $($output.name) $($output.offset)" $outbox
    $outbox.Write($chunk, 0, $count)
    $output.offset += $count
    $left -= $count
  }
  $available -gt 0
}

function Save-Output($output, [int]$count) {
  for ($saved = 0; $saved -lt $count; $saved += $part) {
    $part = $count - $saved
    if ($output.log.named) { $null = $output.file.Seek(0, 'End') }
    else {
      if ($output.file.Position -ge $output.segmentBytes) {
        $output.file.Dispose()
        if ($output.previous) { [IO.File]::Delete($output.previous) }
        $output.previous = $output.file.Name
        $output.file = Open-Shared "$($output.stem).$($output.offset + $saved).log" 'Create' 'Write'
      }
      $part = [Math]::Min([long]$part, [long][Math]::Ceiling($output.segmentBytes - $output.file.Position))
    }
    $output.file.Write($chunk, $saved, $part)
  }
  $output.file.Flush()
}

function Close-Output($output) {
  $output.pipe.Dispose()
  if ($output.file) { $output.file.Dispose() }
}
