// The tar libraries write names only as UTF-8 in pax records, which loses other names and which bsdtar
// refuses in the C locale. GNU's format carries bytes, and every tar reads it.

export const BLOCK_BYTES = 512;
const NAME_BYTES = 100;
const TYPE_FLAGS = { file: '0', symlink: '2', folder: '5', longLink: 'K', longName: 'L' };

/** One entry of an archive. Its names are byte paths. */
export interface TarEntry {
  readonly type: keyof typeof TYPE_FLAGS;
  readonly name: string;
  readonly mode: number;
  readonly sizeBytes?: number;
  readonly link?: string;
}

/** What goes before an entry's content. The entry is root's, so that whoever unpacks it owns it. */
export function tarHeader(entry: TarEntry): Buffer {
  return Buffer.concat([
    ...overflow('longLink', entry.link ?? ''),
    ...overflow('longName', entry.name),
    block(entry),
  ]);
}

/** What fills an entry's last block. */
export function tarPadding(sizeBytes: number): Buffer {
  return Buffer.alloc((BLOCK_BYTES - (sizeBytes % BLOCK_BYTES)) % BLOCK_BYTES);
}

function overflow(type: TarEntry['type'], name: string): Buffer[] {
  if (name.length < NAME_BYTES) return [];
  const sizeBytes = name.length + 1;
  return [
    block({ type, name: '././@LongLink', mode: 0, sizeBytes }),
    Buffer.from(`${name}\0`, 'latin1'),
    tarPadding(sizeBytes),
  ];
}

function block({ type, name, mode, sizeBytes = 0, link = '' }: TarEntry): Buffer {
  const header = Buffer.alloc(BLOCK_BYTES);
  const octal = (value: number, offset: number, digits: number) =>
    header.write(value.toString(8).padStart(digits, '0'), offset);
  header.write(name, 0, NAME_BYTES, 'latin1');
  octal(mode, 100, 7);
  octal(0, 108, 7);
  octal(0, 116, 7);
  if (sizeBytes < 8 ** 11) {
    octal(sizeBytes, 124, 11);
  } else {
    // From 8 GiB on, a size is binary, with the top bit set.
    header.writeUInt8(0x80, 124);
    header.writeUIntBE(sizeBytes, 130, 6);
  }
  octal(Math.floor(Date.now() / 1000), 136, 11);
  header.write(TYPE_FLAGS[type], 156);
  header.write(link, 157, NAME_BYTES, 'latin1');
  header.write('ustar  ', 257);
  header.fill(' ', 148, 156);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
  return header;
}
