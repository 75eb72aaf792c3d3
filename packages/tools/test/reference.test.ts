import { createLongshell } from '@longshell/runtime';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { createTools } from '../src/index.ts';

const INTRODUCTION = `# Tools

<!-- Generated from the schemas. Update it with: pnpm exec vitest run packages/tools/test/reference.test.ts --update -->

The MCP server, the HTTP API and \`@longshell/tools\` share these tools. [MCP](mcp.md) has the rules for all replies
and what each status means. Durations are seconds, except \`Bash\`'s \`timeout\`. A misspelt argument is an error,
and \`null\` means absent.
`;

test('docs/tools.md is what the schemas say', async () => {
  await using longshell = createLongshell();
  const page = [INTRODUCTION, ...createTools(longshell.scope()).map(section)].join('\n');
  await expect(page).toMatchFileSnapshot('../../../docs/tools.md');
});

function section({ name, group, description, annotations, jsonSchema, replySchema }) {
  const effect = annotations.readOnlyHint
    ? ', read-only'
    : annotations.destructiveHint
      ? ', destructive'
      : '';
  const defaultOf = (key, field) => (jsonSchema.required?.includes(key) ? 'required' : code(field.default));
  const input = Object.entries(jsonSchema.properties).map(([key, field]) => {
    return [`\`${key}\``, typeOf(field), defaultOf(key, field), field.description];
  });
  const reply = fieldsOf(replySchema ? z.toJSONSchema(replySchema) : {});
  return [
    `## ${name}\n\nGroup \`${group}\`${effect}. ${description}\n`,
    table(['Argument', 'Type', 'Default', 'Meaning'], input),
    table(['Reply', 'Type', 'Meaning'], reply),
  ]
    .filter(Boolean)
    .join('\n');
}

function fieldsOf(schema, prefix = '') {
  const rows = (schema.anyOf ?? [schema]).flatMap(({ properties = {} }) =>
    Object.entries(properties).flatMap(([key, field]) => [
      [`\`${prefix}${key}\``, typeOf(field), field.description],
      ...fieldsOf(field.items ?? {}, `${prefix}${key}[].`),
    ]),
  );
  return [...new Map(rows.map((row) => [row[0] + row[1], row])).values()];
}

function typeOf(field) {
  if (field.anyOf) return field.anyOf.map(typeOf).join(' or ');
  if (field.enum || field.const !== undefined) return (field.enum ?? [field.const]).map(code).join(', ');
  return field.items ? `list of ${typeOf(field.items)}` : [field.type].flat().join(' or ');
}

function code(value) {
  return value === undefined || value === '' ? '' : `\`${value}\``;
}

function table(heading, rows) {
  const line = (cells) => `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
  return rows.length === 0 ? '' : [heading, heading.map(() => '---'), ...rows].map(line).join('');
}
