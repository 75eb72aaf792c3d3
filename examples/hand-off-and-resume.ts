// Stop waiting for a command without losing it, and pick a task up from another engine.
import { createLongshell } from '@longshell/runtime';

await using shell = createLongshell();

// A soft timeout ends only the wait. The handle leads back to the command.
const build = await shell.run('sleep 2; exit 7', { waitTimeoutMs: 100 });
console.log(build.status, 'still running:', build.stillRunning);
await build.command?.wait();
console.log(build.command?.status, 'exit code:', build.command?.exitCode);

// A task outlives the engine that launched it.
const { pid } = await shell.launchTask('echo indexing; sleep 60');
await shell.close();

await using later = createLongshell();
const task = (await later.task(pid))?.adopt();
console.log('the task says:', (await task?.wait({ waitFor: 'index' }))?.matched);
console.log((await task?.kill())?.result);
