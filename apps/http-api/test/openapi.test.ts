import { createTools } from '@longshell/tools';
import { Validator } from '@seriousme/openapi-schema-validator';
import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { useApi } from './harness.ts';

const api = useApi();
let document;
beforeAll(async () => {
  document = (await api.send('/openapi.json')).json;
});

const operations = () => Object.values(document.paths).flatMap((methods) => Object.values(methods));

test('the document is valid OpenAPI, and its references resolve', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(JSON.stringify(validator.resolveRefs())).not.toContain('$ref');
});

test('every ssh tool has a route that lists all of its arguments', () => {
  for (const { name, group, schema } of createTools(api.longshell)) {
    if (group === 'shell') continue;
    const { parameters, requestBody } = operations().findLast((operation) => operation['x-tool'] === name);
    const inBody = Object.keys(requestBody?.content['application/json'].schema.properties ?? {});
    const inUrl = parameters.filter((parameter) => parameter.in !== 'header').map(({ name }) => name);
    expect(new Set([...inBody, ...inUrl])).toEqual(new Set(Object.keys(schema.shape)));
  }
});

test('real replies fit their schemas, and other replies do not', async () => {
  const host = 'local';
  const run = await api.client.run({ host, command: 'seq 200' });
  const launchTask = await api.client.launchTask({ host, command: 'true' });
  const replies = {
    run,
    launchTask,
    status: await api.client.status({ handle_id: run.id }),
    output: await api.client.output({ handle_id: run.id }),
    kill: await api.client.kill({ handle_id: run.id }),
    history: await api.client.history({ include_output: true }),
    tasks: await api.client.tasks({ host }),
    taskStatus: await api.client.taskStatus({ host, pid: launchTask.pid }),
    hosts: await api.client.hosts(),
    connect: await api.client.connect({ host_name: host }),
  };
  for (const [name, reply] of Object.entries(replies)) {
    const { responses } = operations().find(({ operationId }) => operationId === name);
    const schema = z.fromJSONSchema(responses[200].content['application/json'].schema);
    expect([name, schema.safeParse(reply).error, schema.safeParse({}).success]).toEqual([
      name,
      undefined,
      false,
    ]);
  }
  const problem = z.fromJSONSchema(document.components.schemas.Problem);
  expect(problem.safeParse((await api.send('/v1/commands/7')).json).error).toBeUndefined();
});
