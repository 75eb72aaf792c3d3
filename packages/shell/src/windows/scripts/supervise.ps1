# Looks after one running command: its input, its output, its deadline and its end.
#
# Nothing here blocks, so neither a full channel nor a frozen one can hold the deadline back. The pipes
# are looked into rather than read to their end, because a child may keep them open long after the exit.

function Watch-Command($request, $job, $child, $stdin, $outputs) {
  $id = $request.id
  $exit = $child.Exit()
  $clock = [Diagnostics.Stopwatch]::StartNew()
  $dueMs = $request.afterMs
  $lookAtMs = 0
  $pauseMs = 1
  $live = -not $request.about.task
  $fed = -not $request.stdin
  $expired = $false
  $end = $null
  $outbox = [IO.MemoryStream]::new()
  $sending = $feeding = [Threading.Tasks.Task]::Delay(0)

  while (-not $end -or ($live -and -not ($sending.IsCompleted -and $outbox.Length -eq 0))) {
    $exited = $exit.IsCompleted
    $busy = $false

    if ($clock.ElapsedMilliseconds -ge $lookAtMs) {
      $lookAtMs = $clock.ElapsedMilliseconds + 200
      if ([IO.File]::Exists("$records\$id\fence")) { $live = $false }
      if ($null -eq $dueMs -and ($deadline = Read-Note $id 'deadline')) { $dueMs = $clock.ElapsedMilliseconds + $deadline.afterMs }
    }
    if ($null -ne $dueMs -and $clock.ElapsedMilliseconds -ge $dueMs -and -not $exited -and -not $expired) {
      $expired = $true
      $null = $job.End(143, 2000)
    }

    $listening = $live -and -not $exited -and $feeding.IsCompleted
    if ($listening -and $script:nextLine.IsCompleted) {
      $busy = $true
      $line = Read-Line
      if ($null -eq $line) { $live = $false }
      elseif ($line.Length -eq 0) { $fed = $true }
      elseif ($line[0] -eq '{') {
        # A request for Set-Deadline.
        $dueMs = $clock.ElapsedMilliseconds + (ConvertFrom-Json $line).afterMs
        Send-Marker 'limited' $outbox
      }
      else {
        $bytes = [Convert]::FromBase64String($line)
        # A command need not read its input.
        try { $feeding = $stdin.WriteAsync($bytes, 0, $bytes.Length) } catch { }
      }
    }
    if (($fed -or -not $live) -and $feeding.IsCompleted) { $stdin.Dispose() }

    if (-not $end -and ($exited -or -not $live -or $sending.IsCompleted)) {
      foreach ($output in $outputs) { if (Move-Output $output $outbox) { $busy = $true } }
    }
    if ($exited -and -not $end) {
      $sizes = @{ stdout = $outputs[0].offset; stderr = $outputs[1].offset }
      $end = @{ kind = 'exited'; code = $exit.Result; expired = $expired; inputCut = -not ($fed -or $live); sizes = $sizes }
      Complete-Command $request $job $outputs $end
    }
    if (-not $live) { $outbox.SetLength(0) }
    if ($sending.IsCompleted -and $outbox.Length -gt 0) {
      $sending = $channelOut.WriteAsync($outbox.ToArray(), 0, $outbox.Length)
      $outbox.SetLength(0)
    }

    if ($busy) { $pauseMs = 1; continue }
    $awaited = @(foreach ($task in $exit, $sending, $feeding) { if (-not $task.IsCompleted) { $task } })
    if ($listening) { $awaited += $script:nextLine }
    if ($exited -eq $exit.IsCompleted -and $awaited.Count -gt 0) { $null = [Threading.Tasks.Task]::WaitAny($awaited, $pauseMs) }
    $pauseMs = [Math]::Min($pauseMs + 1, 50)
  }
  # Nobody is listening, and a write to a frozen link would never return.
  if (-not $live) { [Environment]::Exit(0) }
  $end
}

function Complete-Command($request, $job, $outputs, $end) {
  foreach ($output in $outputs) {
    # What the command left running must be able to write after we have gone.
    if ([Longshell.Native]::Available($output.pipe) -ge 0 -and $job.Pids().Length -gt 0) {
      try { $null = Start-Reader $output.pipe.SafePipeHandle } catch { }
    }
    Close-Output $output
  }
  # The engine may still hear of the end directly, even if the disk is full.
  try {
    [IO.File]::Delete("$records\$($request.id)\script.$($request.shell)")
    $null = Publish-Note $request.id 'end' ($end + @{ endedAt = [DateTimeOffset]::UtcNow.ToUnixTimeMilliseconds() })
  } catch { }
  $job.Dispose()
}
