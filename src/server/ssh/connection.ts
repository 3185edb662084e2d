import type { Socket } from 'node:net';
import type { Connection as Client, PseudoTtyInfo, ServerChannel, Session } from 'ssh2';
import { messageOf } from '../../common/errors.ts';
import type { Admission } from '../admission.ts';
import { clientLine } from '../dependencies.ts';
import type { Guest } from '../guest-list.ts';
import type { Limits } from '../limits.ts';
import { LoginDialogue } from './login.ts';
import { type Ending, type PlayAs, Visit } from './visit.ts';

const NO_TERMINAL = 'Riddle Express needs a terminal. Run ssh from one, or add -t.';
const NO_COMMANDS = 'This server runs no commands but export. Connect without one to play Riddle Express.';
const NO_EXPORT = "Your saves cannot be read just now. The server's log says why.";
/** How long a client has to take its last words and hang up. */
const CLOSE_WAIT_MS = 2000;
const SMALLEST_PACKET = 1024;
const PASSED_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'NO_COLOR'];
/** What a terminal's name or a locale looks like. Any other value is ignored. */
const PLAIN_VALUE = /^\w[\w.+@-]{0,39}$/;

interface ConnectionOptions {
  admission: Admission;
  limits: Limits;
  /** Set if the server is too busy to let this one in. */
  refusal: string | undefined;
  playAs: PlayAs;
  exportOf(guest: Guest): Promise<string>;
  /** Told when the guest's game starts. */
  arrived(): void;
  log(text: string): void;
}

/** One socket, from its login to its end. It offers one game or the guest's export, and refuses all else that SSH can do. */
export class GuestConnection {
  readonly address: string;
  private readonly login: LoginDialogue;
  private readonly loginTimer: NodeJS.Timeout;
  private client: Client | undefined;
  private visit: Visit | undefined;
  private requests = 0;
  private hasExported = false;

  constructor(
    private readonly socket: Socket,
    private readonly options: ConnectionOptions,
  ) {
    const { admission, limits, refusal } = options;
    this.address = socket.remoteAddress ?? '';
    this.login = new LoginDialogue({
      address: this.address,
      admission,
      mostKeys: limits.keysPerGuest,
      refusal,
      log: (text) => this.log(text),
    });
    if (refusal) this.log(`refused: ${refusal}`);
    this.loginTimer = setTimeout(() => this.cutOff('took too long to log in'), limits.loginMs);
    socket.once('close', () => {
      clearTimeout(this.loginTimer);
      void this.visit?.end('dropped');
    });
  }

  get guest(): Guest | undefined {
    return this.login.guest;
  }

  get isPlaying(): boolean {
    return this.visit !== undefined;
  }

  /** Takes over once the client has said that it speaks SSH. */
  serve(client: Client): void {
    this.client = client;
    client.on('error', () => this.hangUp());
    client.on('rekey', () => this.countRequest());
    client.on('authentication', (request) => {
      if (this.countRequest()) this.login.answer(request).catch((error) => this.cutOff(messageOf(error)));
    });
    client.on('session', (accept, reject) => {
      if (this.visit) this.refuse('a second session', reject);
      else if (this.countRequest()) this.serveSession(accept());
    });
    client.on('tcpip', (_, reject) => this.refuse('forwarding', reject));
    client.on('openssh.streamlocal', (_, reject) => this.refuse('forwarding', reject));
    client.on('request', (_, reject) => this.refuse('forwarding', reject));
  }

  /** Saves the guest's game, tells them why it ends, and hangs up. */
  async close(message: string, reason: Ending = 'closed'): Promise<void> {
    if (this.visit) await this.visit.end(reason, message);
    else this.socket.destroy();
  }

  /** Resolves once the game, if there was one, is saved. */
  async finished(): Promise<void> {
    await this.visit?.finished;
  }

  private serveSession(session: Session): void {
    const env: NodeJS.ProcessEnv = { SSH_CONNECTION: this.address };
    let pty: PseudoTtyInfo | undefined;
    session.on('env', (accept, reject, { key, val }) => {
      if (!PASSED_VARIABLES.includes(key) || !PLAIN_VALUE.test(val)) return reject?.();
      env[key] = val;
      accept?.();
    });
    session.on('pty', (accept, _, info: PseudoTtyInfo & { term?: string }) => {
      pty = info;
      if (PLAIN_VALUE.test(info.term ?? '')) env.TERM = info.term;
      accept?.();
    });
    session.on('window-change', (_accept, _reject, window) => {
      pty &&= { ...pty, ...window };
      this.visit?.resize(window);
    });
    session.on('subsystem', (_, reject) => this.refuse('a subsystem', reject));
    session.on('x11', (_, reject) => this.refuse('forwarding', reject));
    session.on('auth-agent', (_, reject) => this.refuse('forwarding', reject));
    session.on('exec', (accept, reject, { command }) => {
      if (this.visit || this.hasExported) return this.refuse('a second session', reject);
      const channel = this.checked(accept());
      if (channel && command.trim() === 'export') void this.sendExport(channel, pty !== undefined);
      else this.turnAway(channel, 'a command', NO_COMMANDS);
    });
    session.on('shell', (accept, reject) => {
      if (this.visit) return this.refuse('a second session', reject);
      const channel = this.checked(accept());
      if (channel && pty) this.startVisit(channel, pty, env);
      else this.turnAway(channel, 'no terminal', NO_TERMINAL);
    });
  }

  /** ssh2 cuts output into packets of the size that the client names, and would loop for ever on a size of 0. */
  private checked(channel: ServerChannel | undefined): ServerChannel | undefined {
    if (!channel) return undefined;
    channel.on('error', () => this.hangUp());
    if ((channel.outgoing as { packetSize: number }).packetSize >= SMALLEST_PACKET) return channel;
    this.cutOff('asked for packets that are too small');
    return undefined;
  }

  private startVisit(channel: ServerChannel, window: PseudoTtyInfo, env: NodeJS.ProcessEnv): void {
    const { limits, playAs, arrived } = this.options;
    const { guest } = this.login;
    if (!guest) return;
    clearTimeout(this.loginTimer);
    this.log('arrived');
    this.visit = new Visit({
      guest,
      address: this.address,
      channel,
      window,
      env,
      limits,
      playAs,
      isBehind: () => channel.writableLength + this.socket.writableLength > limits.unsentBytes,
      log: (text) => this.log(text),
    });
    void this.visit.finished.then(() => this.hangUpSoon());
    arrived();
  }

  /** The time allowed for logging in runs on, which bounds how long a client that reads nothing can keep it in memory. */
  private async sendExport(channel: ServerChannel, hasTerminal: boolean): Promise<void> {
    const { guest } = this.login;
    if (!guest) return;
    this.hasExported = true;
    try {
      const text = await this.options.exportOf(guest);
      this.log('fetched their export');
      channel.write(hasTerminal ? text.replaceAll('\n', '\r\n') : text, () => {
        channel.exit(0);
        channel.end();
      });
    } catch (error) {
      this.turnAway(channel, `an export: ${messageOf(error)}`, NO_EXPORT);
    }
  }

  private turnAway(channel: ServerChannel | undefined, reason: string, line: string): void {
    if (!channel || !this.countRequest()) return;
    this.log(`refused: ${reason}`);
    channel.stderr.write(`${line}\r\n`);
    channel.exit(1);
    channel.end();
  }

  private refuse(what: string, reject: (() => void) | undefined): void {
    if (this.countRequest()) this.log(`refused: ${what}`);
    reject?.();
  }

  /** Bounds the work and the lines of log that one connection can cause. Returns whether it may go on. */
  private countRequest(): boolean {
    if (++this.requests > this.options.limits.requestsPerConnection) this.cutOff('made too many requests');
    return !this.socket.destroyed;
  }

  private cutOff(reason: string): void {
    if (!this.socket.destroyed) this.log(`cut off: ${reason}`);
    this.socket.destroy();
  }

  private hangUp(): void {
    this.client?.end();
    this.hangUpSoon();
  }

  /** OpenSSH hangs up by itself once its session is closed, and reports an error if the server does so first. */
  private hangUpSoon(): void {
    if (this.socket.destroyed) return;
    const timer = setTimeout(() => this.socket.destroy(), CLOSE_WAIT_MS);
    this.socket.once('close', () => clearTimeout(timer));
  }

  private log(text: string): void {
    this.options.log(clientLine(this.address, this.guest?.name ?? this.login.name, text));
  }
}
