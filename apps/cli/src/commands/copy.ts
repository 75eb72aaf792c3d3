import type { Command } from 'commander';
import prettyBytes from 'pretty-bytes';
import prettyMs from 'pretty-ms';
import { DaemonClient } from '../client/daemon-client.ts';
import { SignalRelay } from '../client/signal-relay.ts';
import { notify, printJson } from '../show/print.ts';
import { ProgressBar } from '../show/progress-bar.ts';
import type { Progress } from '../wire/messages.ts';
import { planCopies } from './copy-plan.ts';
import { type CommonFlags, examples, withCommonFlags } from './flags.ts';

interface CopyFlags extends CommonFlags {
  readonly sudo?: boolean;
  readonly overwrite?: boolean;
}

const HELP = `
One side is HOST:PATH. The copy gets exactly the destination's path, unless that ends with /.
Folders are copied whole, and nothing is ever deleted.
${examples`
  longshell cp nginx.conf prod:/etc/nginx/ --sudo -f
  longshell cp prod:/var/log/app ./app-logs
  longshell cp *.csv deploy@10.0.0.5:2222:import/`}`;

/** Adds `cp`. */
export function addCopy(program: Command): void {
  const command = program
    .command('cp')
    .description('copy files or folders to or from a host')
    .usage('[options] <source...> <destination>')
    .argument('<source>')
    .argument('<destination...>')
    .option('--sudo', 'read or write on the host as root')
    .option('-f, --overwrite', 'replace files that exist');
  withCommonFlags(command).addHelpText('after', HELP).action(copy);
}

async function copy(
  first: string,
  rest: string[],
  { config, json, sudo, overwrite }: CopyFlags,
): Promise<void> {
  const client = new DaemonClient(config);
  const relay = new SignalRelay();
  try {
    for (const transfer of planCopies([first, ...rest])) {
      if (relay.used) break;
      const bar = new ProgressBar();
      const { kind, bytes, files, skipped } = await client.call(
        'copy',
        { ...transfer, sudo, overwrite },
        {
          onAccepted: (send) => relay.start(send),
          onProgress: (progress) => showProgress(bar, progress),
          beforeMessage: () => bar.clear(),
        },
      );
      if (json) printJson({ status: 'success', ...transfer, kind, bytes, files, skipped });
      else if (skipped.length > 0)
        notify(`Left out, being no files, folders or links: ${skipped.join(', ')}`);
    }
  } catch (error) {
    if (!relay.used) throw error;
  }
  await relay.finish();
}

function showProgress(bar: ProgressBar, { done, total }: Progress): void {
  if (done === 0) return;
  const perMs = done / bar.elapsedMs;
  const rate = `${prettyBytes(perMs * 1000)}/s`;
  if (!total) return bar.show(undefined, `${prettyBytes(done)}  ${rate}`);
  const left = prettyMs(Math.max(1_000, (total - done) / perMs), { unitCount: 2, secondsDecimalDigits: 0 });
  bar.show(done / total, `${prettyBytes(done)} of ${prettyBytes(total)}  ${rate}  ${left} left`);
}
