import { ShellError } from '@longshell/runtime';
import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod';
import type { Tool, ToolDefinition } from './tool.ts';

const MAX_PROBLEMS = 5;
const MAX_NAME_CHARS = 60;

/** Validates strictly, except that `null` counts as absent. The error never quotes a value, which may be a secret. */
export function parseArguments(
  { name, aliases = {} }: ToolDefinition,
  schema: z.ZodObject,
  input: unknown,
): Record<string, unknown> {
  if (typeof input !== 'object' || Array.isArray(input)) {
    throw new ShellError('invalid_argument', `${name} takes an object of named arguments.`);
  }
  const given = Object.entries(input ?? {}).filter(([, value]) => value !== null && value !== undefined);
  const args = new Map<string, unknown>();
  for (const [spelling, value] of given) {
    const key = (Object.hasOwn(aliases, spelling) && aliases[spelling]) || spelling;
    if (args.has(key) && args.get(key) !== value) {
      throw new ShellError(
        'invalid_argument',
        `${name} got ${key} under two names with different values. Give one.`,
      );
    }
    args.set(key, value);
  }
  const parsed = schema.safeParse(Object.fromEntries(args), { jitless: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.slice(0, MAX_PROBLEMS).map((key) => unknownArgument(key, Object.keys(schema.shape)));
    }
    const path = z.core.toDotPath(issue.path);
    return args.has(String(issue.path[0])) ? `${path}: ${issue.message}.` : `${path} is required.`;
  });
  throw new ShellError(
    'invalid_argument',
    `Bad arguments for ${name}. ${problems.slice(0, MAX_PROBLEMS).join(' ')}`,
  );
}

/** The schema as clients are shown it. */
export function flatJsonSchema(schema: z.ZodObject): Tool['jsonSchema'] {
  const { properties = {}, required } = z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return { type: 'object', properties, ...(required && { required }) };
}

function unknownArgument(given: string, names: readonly string[]): string {
  const key = given.slice(0, MAX_NAME_CHARS);
  const unknown = `There is no argument ${JSON.stringify(key)}`;
  if (names.length === 0) return `${unknown}; it takes none.`;
  const nearest = closest(key, names);
  const close = distance(key, nearest) <= Math.max(2, key.length / 4);
  const meant = close ? [nearest] : names.filter((name) => name.includes(key) || key.includes(name));
  if (meant.length === 0) return `${unknown}; it takes ${names.join(', ')}.`;
  return `${unknown}; did you mean ${meant.map((name) => `"${name}"`).join(' or ')}?`;
}
