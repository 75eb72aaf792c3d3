import type { Bootstrap } from '@longshell/core';
import bootstrap from './scripts/bootstrap.ps1';
import files from './scripts/files.ps1';
import native from './scripts/native.ps1';
import output from './scripts/output.ps1';
import records from './scripts/records.ps1';
import start from './scripts/start.ps1';
import supervise from './scripts/supervise.ps1';
import worker from './scripts/worker.ps1';

/** Plain words and base64, which read alike in cmd.exe, PowerShell and an argv. */
export function bootstrapArguments(): string {
  const encoded = Buffer.from(compact(bootstrap), 'utf16le').toString('base64');
  return `-NoLogo -NoProfile -NonInteractive -EncodedCommand ${encoded}`;
}

/** Starts bootstrap.ps1. On this machine by its full path, since a search would try the current folder first. */
export function windowsBootstrap(local = false): Bootstrap {
  const words = bootstrapArguments();
  const folder = local ? `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\` : '';
  return { commandLine: `powershell.exe ${words}`, argv: [`${folder}powershell.exe`, ...words.split(' ')] };
}

/** The line that bootstrap.ps1 runs. */
export function workerLine(token: string): string {
  const parts = [native, worker, records, start, output, supervise, files].map(compact);
  return `${Buffer.from(`$token = '${token}'\n${parts.join('')}Start-Worker`).toString('base64')}\n`;
}

const compact = (source: string) => source.replaceAll(/^ *(?:(?:#|\/\/).*\n|\n)?/gm, '');
