import ssh2 from 'ssh2';
import { onTestFinished } from 'vitest';
import { createHome } from './support.ts';

const sayIn = (channel) => channel.write('in', () => channel.eof());

/**
 * An SSH server whose logins a test decides, since a real sshd checks passwords only as root.
 * By default every command prints `in`, and then keeps its slot.
 */
export async function startScriptedServer(
  authenticate,
  { maxSessions = Infinity, refuseExec = () => false, serve = sayIn, ident } = {},
) {
  const hostKey = ssh2.utils.generateKeyPairSync('ecdsa', { bits: 256 });
  const clients = new Set();
  const server = new ssh2.Server({ hostKeys: [hostKey.private], ident }, (client) => {
    let sessions = 0;
    clients.add(client);
    client.on('error', () => {}).on('close', () => clients.delete(client));
    client.on('authentication', authenticate).on('session', (acceptSession, rejectSession) => {
      if (sessions >= maxSessions) return rejectSession();
      sessions++;
      acceptSession().on('exec', (accept, reject) => {
        if (refuseExec()) return reject();
        serve(accept());
      });
    });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const dropAll = () => clients.forEach((client) => client.end());
  onTestFinished(() => {
    dropAll();
    server.close();
  });
  const { port } = server.address();
  const knownHosts = createHome().write('known_hosts', `[127.0.0.1]:${port} ${hostKey.public}`);
  return { host: '127.0.0.1', port, user: 'me', knownHosts, dropAll };
}
