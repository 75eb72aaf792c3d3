/**
 * A host's files. A path may start with `~`, a relative one starts where commands do, and symbolic
 * links in it are followed. Failures are `ShellError`s: `not_found`, `conflict` (it exists, or has
 * changed), `invalid_argument` (the wrong kind of file), `forbidden` (no permission) or `host_failure`.
 * What a dialect can't do it refuses with `unsupported`, before anything has changed.
 */
export interface HostFiles {
  /** Reads part of a regular file without moving the rest. It never opens a FIFO or a device. */
  read(request: WindowRequest, signal: AbortSignal): Promise<FileWindow>;
  /** Changes the file only once all of the content is on the host, and at most once. */
  write(request: PutFileRequest, signal: AbortSignal): Promise<void>;
  /** Adds an archive's entries to a folder, only once all of them are on the host. It deletes nothing. */
  unpack(request: PutFolderRequest, signal: AbortSignal): Promise<void>;
  /** Streams a file or a folder. The caller reads it to its end or aborts `signal`. */
  fetch(request: HostPath, signal: AbortSignal): Promise<FetchedFile | FetchedFolder>;
}

/** A path on a host, and who opens it. */
export interface HostPath {
  readonly path: string;
  readonly sudo?: boolean | undefined;
}

/** Which part of a file to read. */
export interface WindowRequest extends HostPath {
  /** One-based. Lines end in LF. */
  readonly fromLine: number;
  /** How many bytes to leave out from the start of that line. */
  readonly skipBytes: number;
  readonly maxBytes: number;
  /** A larger file is not hashed. */
  readonly maxHashedBytes: number;
}

/** Part of a file. */
export interface FileWindow {
  /** Fewer than `maxBytes` only at the end of the file. */
  readonly bytes: Uint8Array;
  readonly sizeBytes: number;
  /** Of the whole file, in lower-case hex, taken before `bytes` were read. */
  readonly sha256: string | undefined;
}

/** A file to create, replace or extend. One that exists keeps its owner, and its mode unless `mode` is given. */
export interface PutFileRequest extends HostPath {
  /** Exactly `sizeBytes` bytes. If it throws or falls short, nothing changes. */
  readonly content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  readonly sizeBytes: number;
  readonly ifExists: 'replace' | 'append' | 'refuse';
  /** Permission bits. */
  readonly mode?: number | undefined;
  /** The bits of a new file without `mode`, before the host's umask. Default: 0o666. */
  readonly defaultMode?: number | undefined;
  readonly createFolders?: boolean | undefined;
  /** Refuse unless the file exists and has this hash, in lower-case hex. */
  readonly ifSha256?: string | undefined;
}

/** A folder to create or add to. */
export interface PutFolderRequest extends HostPath {
  /** A tar archive with the folder as `content`, and last an empty file `complete`. Without that, nothing changes. */
  readonly archive: AsyncIterable<Uint8Array>;
  /** Without it, a path that exists is refused. */
  readonly overwrite: boolean;
}

/** A regular file on its way from a host. */
export interface FetchedFile {
  readonly kind: 'file';
  readonly sizeBytes: number;
  /** Permission bits. */
  readonly mode: number;
  /** Ends without throwing only if the host has sent all of it. */
  readonly bytes: AsyncIterable<Uint8Array>;
}

/** A folder on its way from a host. */
export interface FetchedFolder {
  readonly kind: 'folder';
  /** A tar archive of its content, not to be trusted. Ends without throwing only if the host has sent all of it. */
  readonly bytes: AsyncIterable<Uint8Array>;
}
