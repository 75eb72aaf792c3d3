import { type ErrorCode, ShellError } from '@longshell/core';

const MOST_QUOTED_CHARS = 600;

type Explanation = readonly [ErrorCode, string];

const FORBIDDEN: Explanation = [
  'forbidden',
  'is off limits to this account. Use sudo, or change the permissions.',
];

/** By the word that a script gives to `fail`. */
const EXPLANATIONS: Readonly<Record<string, Explanation>> = {
  missing: ['not_found', 'does not exist. Check the path.'],
  no_parent: [
    'not_found',
    'is in a folder that does not exist. Create it, or ask for that with create_dirs.',
  ],
  folder: ['invalid_argument', 'is a folder. Give the full path of a file.'],
  not_folder: ['conflict', 'is not a folder, so a folder cannot go there. Choose another path.'],
  special: ['invalid_argument', 'is a FIFO, a socket or a device. Use a command for it.'],
  loop: ['invalid_argument', 'is a loop of symbolic links. Mend the links.'],
  forbidden: FORBIDDEN,
  exists: [
    'conflict',
    'already exists, so nothing was changed. Ask to overwrite it, or choose another path.',
  ],
  changed: [
    'conflict',
    'has changed: its sha256 is not the one given, so nothing was written. Read it again.',
  ],
  vanished: ['conflict', 'does not exist, so it cannot have the sha256 given. Nothing was written.'],
  clash: ['conflict', 'was not changed, because only one side has a folder at $. Move that away first.'],
  owner: [
    'forbidden',
    'was not changed, because this account cannot keep the owner and group of $. Use sudo.',
  ],
  cut: ['link_lost', 'was not changed, because only part of the content arrived. Try again.'],
  partly: [
    'host_failure',
    'has only some of the new files, each of them whole. Mend the cause and overwrite it again.',
  ],
  shrank: ['conflict', 'has a file that shrank while it was being sent, so nothing was changed. Try again.'],
  no_tar: ['unsupported', 'needs tar, which the host lacks. Install it, or transfer single files.'],
  no_sha256: [
    'unsupported',
    'was not changed, because the host has no program for SHA-256. Install sha256sum or openssl.',
  ],
};

/** The error of a file script that failed, from what it wrote to stderr. */
export function failureOf(stderr: string, path: string, host: string): ShellError {
  const [, before = stderr, word = '', detail = ''] = /^(.*)^failed: ?(\w*) ?(.*)/ms.exec(stderr) ?? [];
  const said = before.trim().slice(-MOST_QUOTED_CHARS);
  const forbidden = word !== 'partly' && /: (?:Permission denied|Operation not permitted)$/m.test(said);
  const [code, text] = forbidden ? FORBIDDEN : (EXPLANATIONS[word] ?? unexplained(said));
  const quotation =
    said && word !== 'missing' && word !== 'no_parent' ? ` The host said: ${JSON.stringify(said)}` : '';
  const explanation = text.replace('$', () => JSON.stringify(detail.trimEnd()));
  return new ShellError(code, `${JSON.stringify(path)} on ${host} ${explanation}${quotation}`);
}

function unexplained(said: string): Explanation {
  if (/No space left|quota exceeded/i.test(said))
    return ['host_failure', 'was not changed, because the disk is full. Free some space.'];
  if (/resource busy/i.test(said))
    return [
      'host_failure',
      'is a mount point, which cannot be replaced atomically. Append to it, or change it with a command.',
    ];
  return ['host_failure', 'could not be read or written.'];
}
