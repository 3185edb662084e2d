import { InputError } from '../common/errors.ts';
import { DEFAULT_PORT } from '../rooms/protocol/limits.ts';
import { startServer } from '../server/server.ts';
import type { Arguments, Tools } from './command.ts';
import type { SshFlags } from './serve-ssh.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function sshFlagsOf({ ssh, 'join-code': joinCode, content }: Arguments, bind: string): SshFlags | undefined {
  if (ssh === undefined && (joinCode ?? content) !== undefined)
    throw new InputError('--join-code and --content need --ssh PORT.');
  if (joinCode?.toString().trim() === '') throw new InputError('--join-code needs a word.');
  return ssh === undefined
    ? undefined
    : { bind, port: Number(ssh), joinCode: joinCode?.toString(), content: content?.toString() };
}

export async function serve(args: Arguments, tools: Tools): Promise<void> {
  const [bind, port] = [String(args.bind ?? '127.0.0.1'), Number(args.port ?? DEFAULT_PORT)];
  const sshFlags = sshFlagsOf(args, bind);
  const dependencies = await tools.serverDependencies(tools.warn);
  const server = await startServer({ bind, port }, dependencies);
  try {
    const ssh =
      sshFlags && (await (await import('./serve-ssh.ts')).serveSsh(sshFlags, server, dependencies.workers, tools));
    const stopped = new Promise((resolve) => {
      // Not `once`: with no listener left, a second signal would end the process before the clients are told.
      for (const signal of SIGNALS) process.on(signal, resolve);
    });
    tools.print(`Listening on ${server.address}${ssh ? `\n${ssh.invitation}` : ''}`);
    await stopped;
    await ssh?.close();
  } finally {
    await server.close();
  }
}
