import type { Channel, TerminalSize } from '@longshell/core';

/** The line that sets the size of the terminal on stdin. It reads alike in every Unix shell. */
export function sizeCommand({ columns, rows }: TerminalSize): string {
  return `stty cols ${Math.trunc(columns)} rows ${Math.trunc(rows)}`;
}

/** A channel with a terminal, carried by a channel without one. */
export function terminalChannel(
  carrier: Pick<Channel, 'stdout' | 'closed' | 'write' | 'close'>,
  setSize: (size: TerminalSize) => Promise<unknown>,
): Channel {
  // What is typed after a resize must find the new size, so the two share one queue.
  let queue: Promise<unknown> = Promise.resolve();
  let wanted: TerminalSize | undefined;
  let ended = false;
  void carrier.closed.then(() => (ended = true));

  const applyLatestSize = async () => {
    const size = wanted;
    wanted = undefined;
    // Once the terminal has gone, its name may be another's. A failed resize only leaves the old size.
    if (size && !ended) await setSize(size).catch(() => {});
  };
  return {
    stdout: carrier.stdout,
    stderr: { async *[Symbol.asyncIterator]() {} },
    closed: carrier.closed,
    write: (bytes) => queue.then(() => carrier.write(bytes)),
    // A terminal's input has no end. Ctrl-D is typed like any other key.
    endInput() {},
    resize(size) {
      wanted = size;
      queue = queue.then(applyLatestSize);
    },
    close: () => void queue.then(() => carrier.close()),
  };
}
