// The tools in an agent loop of your own, without MCP. A script stands in for the model.
import { createLongshell } from '@longshell/runtime';
import { createTools } from '@longshell/tools';

type Turn = { call: string; input: object } | { answer: string };

await using shell = createLongshell();

// One scope and one set of tools for each conversation: its own hosts, handles and place in the output.
const tools = createTools(shell.scope({ hosts: ['local'] }), { groups: ['cmd'], maxWaitMs: 30_000 });
const offered = tools.map(({ name, description, jsonSchema }) => ({ name, description, jsonSchema }));

const results: string[] = [];
let turn = askModel(offered, results);
while ('call' in turn) {
  const { call, input } = turn;
  console.log('calling', call);
  // A handler checks its arguments and never rejects, so mistakes go back to the model as text.
  const result = await tools.find(({ name }) => name === call)?.handler(input);
  results.push(result?.text ?? `There is no tool ${call}.`);
  turn = askModel(offered, results);
}
console.log(turn.answer);

/** Replace this with a call to your model. It starts a slow command, and checks on it until it ends. */
function askModel(_tools: object[], results: string[]): Turn {
  const last = JSON.parse(results.at(-1) ?? 'null');
  if (!last) return { call: 'ssh_cmd_run', input: { command: 'sleep 1; echo built', wait_timeout: 0 } };
  if (!last.still_running)
    return { answer: `It printed "${last.output.trim()}" and exited ${last.exit_code}.` };
  return { call: 'ssh_cmd_check_status', input: { handle_id: last.id, wait_seconds: 30 } };
}
