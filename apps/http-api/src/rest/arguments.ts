import { ShellError } from '@longshell/runtime';
import type { Tool } from '@longshell/tools';
import type { HonoRequest } from 'hono';

/** The JSON Schema of each of a tool's arguments. */
export function propertiesOf({ jsonSchema }: Tool): Record<string, { type?: string; description?: string }> {
  return jsonSchema.properties as ReturnType<typeof propertiesOf>;
}

/** A tool's arguments from a request's path, query and body, so that none is ignored. The tool validates them. */
export function argumentsOf(request: HonoRequest, body: object, tool: Tool): Record<string, unknown> {
  const args = new Map<string, unknown>(Object.entries(body).filter(([, value]) => value !== null));
  const properties = propertiesOf(tool);
  const query = new URL(request.url).searchParams;
  for (const [name, text] of [...Object.entries<string>(request.param()), ...query]) {
    const value = typed(text, properties[name]?.type);
    if (args.has(name) && args.get(name) !== value) {
      const quoted = JSON.stringify(name.slice(0, 60));
      throw new ShellError(
        'invalid_argument',
        `${quoted} is given twice, with different values. Give it once.`,
      );
    }
    args.set(name, value);
  }
  return Object.fromEntries(args);
}

/** Text that doesn't read as its type stays text, for the tool to refuse. */
function typed(text: string, type: string | undefined): unknown {
  if (type === 'boolean' && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  if ((type === 'number' || type === 'integer') && /^-?\d+(\.\d+)?(e[+-]?\d+)?$/.test(text))
    return Number(text);
  return text;
}
