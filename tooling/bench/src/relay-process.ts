// A relay in a process of its own, so that the benchmark's work adds nothing to its delay.

import { startRelay } from '@longshell/test-hosts';

const [port, delayMs] = process.argv.slice(2).map(Number);
const relay = await startRelay({ target: { port: port ?? 0 }, delayMs });
process.send?.(relay.port);
process.on('disconnect', () => process.exit());
