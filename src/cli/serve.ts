import { closeSync, existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf } from '../common/errors.ts';
import { readHomework } from '../course/homework-file.ts';
import { DEFAULT_PORT } from '../rooms/entry.ts';
import { ContentFolder } from '../server/content.ts';
import type { ServerDependencies } from '../server/dependencies.ts';
import { type RunningServer, type ServerOptions, startServer } from '../server/server.ts';
import type { Arguments, Tools } from './command.ts';

const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
const CONTENT_CHECK_MS = 3000;

async function watchContent(
  folder: string,
  tools: Tools,
  { log, workers }: ServerDependencies,
): Promise<ContentFolder> {
  const secrets = [tools.savesFolder, join(tools.savesFolder, 'ssh')].filter((path) => existsSync(path));
  if (existsSync(folder) && secrets.some((path) => realpathSync(path) === realpathSync(folder)))
    throw new InputError('--content must not be the saves folder, as guests can read its files.');
  const content = new ContentFolder(folder, { ...tools, workers, readHomework, log: log.event });
  await content.refresh();
  // While the folder cannot be read, the last list stands.
  setInterval(() => content.refresh().catch(() => {}), CONTENT_CHECK_MS).unref();
  return content;
}

async function optionsOf(args: Arguments, tools: Tools, dependencies: ServerDependencies): Promise<ServerOptions> {
  const { ssh, open, content } = args;
  const joinCode = args['join-code']?.toString().trim();
  if (ssh === undefined && content !== undefined) throw new InputError('--content needs --ssh PORT.');
  if (joinCode === '') throw new InputError('--join-code needs a word.');
  if (joinCode !== undefined && open) throw new InputError('Give --join-code or --open, not both.');
  const folder = content === undefined ? undefined : await watchContent(String(content), tools, dependencies);
  return {
    bind: String(args.bind ?? '127.0.0.1'),
    port: Number(args.port ?? DEFAULT_PORT),
    joinCode,
    isOpen: open === true,
    ssh: ssh === undefined ? undefined : { port: Number(ssh), content: folder, play: tools.playAs },
  };
}

/** A join code that the operator chose is left out, as this may go to a log. */
function greeting({ address, ssh, joinCode }: RunningServer, options: ServerOptions): string {
  return [
    `Listening on ${address}`,
    ssh && `Players type: ssh -p ${ssh.port} NAME@${ssh.host}`,
    joinCode !== options.joinCode && `The join code is ${joinCode}`,
    ssh && `The host key's fingerprint is ${ssh.fingerprint}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** After its terminal has closed, writes fail, and Node would abort as it tried to restore that terminal at exit. */
function outliveTerminal(): void {
  process.stderr.on('error', () => {});
  process.once('SIGHUP', () =>
    process.once('exit', () => {
      for (const descriptor of [0, 1, 2]) closeSync(descriptor);
    }),
  );
}

export async function serve(args: Arguments, tools: Tools): Promise<void> {
  const { store, savesFolder } = tools;
  let faults = 0;
  const event = (text: string): void => tools.warn(`${new Date().toISOString().slice(0, 19)}Z ${text}`);
  const fault = (text: string): void => {
    faults++;
    event(text);
  };
  store.onProblem(event);
  const dependencies = await tools.serverDependencies({ event, fault });
  const options = await optionsOf(args, tools, dependencies);
  const server = await startServer(options, dependencies);
  // Each game and room catches its own faults. This is for one in a library, which must not end everyone's play.
  process.on('uncaughtException', (error) => fault(`fault: ${messageOf(error)}`));
  outliveTerminal();
  const stopped = new Promise((resolve) => {
    // Not `once`: with no listener left, a second signal would end the process before the clients are told.
    for (const signal of SIGNALS) process.on(signal, resolve);
  });
  tools.print(greeting(server, options));
  await stopped;

  const faultsBefore = faults;
  await server.close();
  await store.flush();
  const unsaved = store.warning() ?? (faults > faultsBefore ? 'see the lines above' : undefined);
  if (unsaved) throw new Error(`Not everything could be saved in ${savesFolder}: ${unsaved}.`);
}
