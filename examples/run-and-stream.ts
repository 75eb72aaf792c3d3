// Run a command for its result, and stream another's exact bytes. Add `host` to the options to do either elsewhere.
import { createLongshell } from '@longshell/runtime';

await using shell = createLongshell();

// Whatever becomes of a command is a result. Only a bad request throws.
const { status, exitCode, stderr } = await shell.run('echo "no $THING" >&2; exit 3', {
  env: { THING: 'disk' },
});
console.log(status, exitCode, stderr.trim());

// The command is held up while this loop is busy, so no byte is lost and memory stays flat.
const flood = shell.start('head -c 20000000 /dev/zero', { stream: true });
let bytes = 0;
for await (const event of flood.stream()) {
  if (event.kind === 'data' && event.stream === 'stdout') bytes += event.bytes.length;
}
console.log(`${bytes} bytes, exit code ${flood.exitCode}`);
