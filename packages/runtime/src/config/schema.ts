import type { Transport } from '@longshell/core';
import * as z from 'zod';
import { combinationProblem, type HostSettings, nameProblem } from './host-settings.ts';
import { LIMIT_KEYS, type Limits } from './limits.ts';
import { absolutePath } from './location.ts';
import { table, trimmed, validate, wholeNumber } from './validate.ts';

/** What a config file or a program sets. Paths are absolute. */
export interface Settings {
  readonly hosts?: Readonly<Record<string, HostSettings>>;
  readonly sshConfig?: string | false;
  readonly auditLog?: string;
  readonly transferRoot?: string;
  readonly limits?: Partial<Limits>;
}

/** Checks a parsed config file. Relative paths start from `folder`. */
export function settingsFromFile(data: unknown, file: string, folder: string): Settings {
  const limitKeys = Object.entries(LIMIT_KEYS);
  const path = pathFrom(folder);
  const limits = limitKeys.map(([, { key, least, unitMs }]) => {
    return [
      key,
      unitMs ? duration(least / unitMs).transform((units) => units * unitMs) : wholeNumber(least),
    ] as const;
  });
  const shape = {
    ssh_config: sshConfigFrom(folder),
    audit_log: path,
    transfer_root: path,
    hosts: hostsSchema(hostShape(folder)),
    limits: table(Object.fromEntries(limits)),
  };
  const misplaced = (key: string) =>
    key !== 'host' && key in hostShape(folder) ? 'It belongs under a [hosts.NAME] line' : '';
  const parsed = validate(table(shape, misplaced), data, file);
  return {
    hosts: parsed.hosts,
    sshConfig: parsed.ssh_config,
    auditLog: parsed.audit_log,
    transferRoot: parsed.transfer_root,
    limits: Object.fromEntries(limitKeys.map(([name, { key }]) => [name, parsed.limits?.[key]])),
  };
}

/** Checks what a program passed to `createLongshell`. */
export function settingsFromOptions(options: object): Settings {
  // The programs pass none, and building the schema would slow their start.
  if (Object.keys(options).length === 0) return {};
  const path = pathFrom(process.cwd());
  const transport = z.custom<Transport>(
    (value) => typeof Object(value).open === 'function',
    'must be a Transport',
  );
  const limits = Object.entries(LIMIT_KEYS).map(([name, { least, unitMs }]) => {
    return [name, unitMs ? duration(least) : wholeNumber(least)] as const;
  });
  const shape = {
    sshConfig: sshConfigFrom(process.cwd()),
    auditLog: path,
    transferRoot: path,
    hosts: hostsSchema({ ...hostShape(process.cwd()), transport }),
    limits: table(Object.fromEntries(limits)),
  };
  return validate(table(shape), options, 'the options of createLongshell');
}

function hostsSchema(shape: ReturnType<typeof hostShape> & { transport?: z.ZodType<Transport> }) {
  const misplaced = (key: string, value: unknown) => {
    if (/^(ssh_config|audit_log|transfer_root)$/.test(key))
      return 'It belongs at the top of the file, above every table';
    return typeof value === 'object' && !Array.isArray(value)
      ? 'Put a name with dots in quotes, as in [hosts."10.0.0.5"]'
      : '';
  };
  return z
    .record(z.string(), table<ReturnType<typeof hostShape>>(shape, misplaced), {
      error: 'must be a table of hosts, as in [hosts.NAME]',
    })
    .superRefine((hosts, context) => {
      for (const [name, settings] of Object.entries(hosts)) {
        const message = nameProblem(name) ?? combinationProblem(name, settings);
        if (message) context.addIssue({ code: 'custom', path: [name], message });
      }
    });
}

function hostShape(folder: string) {
  const path = pathFrom(folder);
  const secret = z.string({ error: 'must be text in quotes' }).regex(/^[^\r\n\0]*$/, 'must be on one line');
  const variable = trimmed().regex(/^[A-Za-z_]\w*$/, "must be a variable's name, without $");
  const argvError = 'must be a list of a program and its arguments, as in ["program", "argument"]';
  const argv = z
    .array(z.string({ error: 'must be text in quotes' }), { error: argvError })
    .refine(([program]) => program?.trim(), argvError)
    .transform(([program = '', ...rest]) => {
      const name = program.trim();
      return [/^(~|\.\.?)[/\\]/.test(name) ? absolutePath(name, folder) : name, ...rest];
    });
  const oneOf = <const Word extends string>(...words: Word[]) =>
    trimmed().pipe(z.enum(words, { error: `must be "${words.join('" or "')}"` }));
  return {
    host: trimmed()
      .regex(/^[^-\s@][^\s@]*$/, 'must be an address or an ssh alias alone. The account goes in user')
      .refine((host) => !/^[^:]+:\d+$/.test(host), 'must be an address alone. The port goes in port'),
    port: wholeNumber(1, 65_535),
    user: trimmed().regex(/^[^-]/, "can't start with -"),
    keyfile: path,
    known_hosts: path,
    client: oneOf('builtin', 'openssh'),
    via: argv,
    groups: z.array(trimmed().regex(/^[^@\s,]+$/, 'must be a name without @, spaces or commas'), {
      error: 'must be a list, as in ["web"]',
    }),
    description: z.string({ error: 'must be text in quotes' }).trim(),
    max_concurrent: wholeNumber(1),
    approve: oneOf('never', 'always'),
    spool: z.boolean({ error: 'must be true or false, without quotes' }),
    shell: trimmed(),
    password: secret,
    password_env: variable,
    password_command: argv,
    key_passphrase: secret,
    key_passphrase_env: variable,
    key_passphrase_command: argv,
    sudo_password: secret,
    sudo_password_env: variable,
    sudo_password_command: argv,
  } satisfies Record<Exclude<keyof HostSettings, 'transport'>, z.ZodType>;
}

const pathFrom = (folder: string) => trimmed().transform((path) => absolutePath(path, folder));

/** As with `ssh -F none`, the word stands for no file. */
const sshConfigFrom = (folder: string) =>
  z
    .literal('none')
    .transform(() => false as const)
    .or(pathFrom(folder));

function duration(least: number) {
  const error = `must be a number of at least ${least}, without quotes`;
  return z.number({ error }).min(least, error);
}
