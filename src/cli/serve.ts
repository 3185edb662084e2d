import { DEFAULT_PORT } from '../online/protocol/limits.ts';
import { freeMemoryWhenIdle } from '../online/server/memory.ts';
import { startServer } from '../online/server/server.ts';
import type { Arguments, Tools } from './command.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export async function serve({ bind = '127.0.0.1', port = DEFAULT_PORT }: Arguments, tools: Tools): Promise<void> {
  const server = await startServer(
    { bind: String(bind), port: Number(port) },
    await tools.serverDependencies(tools.warn),
  );
  freeMemoryWhenIdle(() => server.roomCount() === 0);
  const stopped = new Promise((resolve) => {
    // Not `once`: with no listener left, a second signal would end the process before the clients are told.
    for (const signal of SIGNALS) process.on(signal, resolve);
  });
  tools.print(`Listening on ${server.address}`);
  await stopped;
  await server.close();
}
