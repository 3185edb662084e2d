import { Agent } from 'node:https';
import type { Duplex } from 'node:stream';
import { type ConnectionOptions, connect } from 'node:tls';
import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { plainText, truncate } from '../../common/text.ts';
import { RETURN_WITHIN_MS } from '../../core/online.ts';
import { EVENT, type OutgoingMessage, PROTOCOL } from '../protocol/client-messages.ts';
import { type Address, shortFingerprint } from '../protocol/invite.ts';
import { type ServerMessage, serverMessageSchema } from '../protocol/server-messages.ts';
import { eventFor, type Link, type LinkEvent, NO_SENSE } from './link.ts';

/** For each step of connecting, of which opening the socket takes up to three round trips. */
const STEP_WITHIN_MS = 5000;
/** A busy server may have a queue of rooms to deal. */
const ANSWER_WITHIN_MS = 15_000;
/** A machine or proxy that turns connections away for this long has no server on it any more. */
const REFUSED_FOR_MS = 3000;
const LARGEST_MESSAGE = 1_000_000;
const SERVER_GONE = 'The server has gone away.';

type ConnectError = Error & { data?: unknown; description?: { error?: NodeJS.ErrnoException } };

/** Trusts one certificate. The socket is handed over only after the check, so that nothing is sent to any other. */
function agentFor(fingerprint: string): Agent {
  function createConnection(
    options: ConnectionOptions,
    done: (error: Error | null, socket: Duplex) => void,
  ): undefined {
    const socket = connect({ host: options.host, port: options.port, rejectUnauthorized: false });
    const fail = (error: Error): void => done(error, socket);
    const timer = setTimeout(() => socket.destroy(new Error('The handshake took too long.')), STEP_WITHIN_MS).unref();
    // The link's own deadline keeps the process alive for as long as it matters.
    socket.unref().once('error', fail);
    socket.once('secureConnect', () => {
      clearTimeout(timer);
      const presented = socket.getPeerX509Certificate()?.fingerprint256;
      if (presented && shortFingerprint(presented) === fingerprint) done(null, socket.off('error', fail).ref());
      else socket.destroy(Object.assign(new Error('It is another certificate.'), { code: 'WRONG_FINGERPRINT' }));
    });
  }
  return Object.assign(new Agent(), { createConnection });
}

/** A connection that asks for a seat, or the top ten, and after a drop finds its way back to that seat. */
export class SocketLink implements Link {
  private readonly socket: Socket;
  /** The address, short enough for a one-line notice. */
  private readonly place: string;
  private seat: { code: string; token: string } | undefined;
  private answered = false;
  private deadline: NodeJS.Timeout | undefined;
  private refusedSince: number | undefined;
  private closed = false;

  constructor(
    address: Address,
    greeting: OutgoingMessage,
    private readonly report: (event: LinkEvent) => void,
  ) {
    this.socket = io(address.origin, {
      path: `${address.path}/socket.io/`,
      auth: { protocol: PROTOCOL, joinCode: address.joinCode },
      transports: ['websocket'],
      forceNew: true,
      timeout: STEP_WITHIN_MS,
      reconnectionDelay: 250,
      reconnectionDelayMax: 1000,
      ...({ maxPayload: LARGEST_MESSAGE, agent: address.fingerprint && agentFor(address.fingerprint) } as object),
    });
    this.place = address.shown.replace(`/${address.fingerprint}`, '');
    const noAnswer = `Cannot reach ${this.place}: no answer came.`;
    this.socket.io.once('open', () => this.failIn(STEP_WITHIN_MS, noAnswer));
    this.socket.on('connect', () => {
      if (!this.seat) this.failIn(ANSWER_WITHIN_MS, noAnswer);
      this.socket.emit(EVENT, this.seat ? { type: 'rejoin', ...this.seat } : greeting);
    });
    this.socket.on('connect_error', (error) => this.cannotConnect(error));
    this.socket.on('disconnect', () => this.lose());
    this.socket.on(EVENT, (body: unknown) => this.hear(body));
    this.failIn(STEP_WITHIN_MS, noAnswer);
  }

  /** Dropped while the connection is down: a screen sends what matters again once it is seated. */
  send(message: OutgoingMessage): void {
    if (this.socket.connected && this.answered) this.socket.emit(EVENT, message);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.deadline);
    const { engine } = this.socket.io;
    this.socket.disconnect();
    // A server that never answers the closing handshake would keep the process alive for half a minute.
    const raw = (engine?.transport as unknown as { ws?: { terminate(): void } } | undefined)?.ws;
    setTimeout(() => raw?.terminate(), 300).unref();
  }

  private hear(body: unknown): void {
    const heard = readServerMessage(body);
    if (!heard) return;
    const message = eventFor(heard, this.answered);
    if (message.type === 'failed') {
      this.fail(message.message, message.reason);
      return;
    }
    if (message.type === 'seated') this.seat = { code: message.code, token: message.token };
    if (message.type === 'room' || message.type === 'top') clearTimeout(this.deadline);
    this.answered = true;
    this.refusedSince = undefined;
    if (!this.closed) this.report(message);
  }

  private lose(): void {
    if (!this.seat || !this.socket.active) this.fail(SERVER_GONE);
    else if (this.answered && !this.closed) {
      this.answered = false;
      this.failIn(RETURN_WITHIN_MS, `${SERVER_GONE} It could not be reached for ${RETURN_WITHIN_MS / 1000} seconds.`);
      this.report({ type: 'lost' });
    }
  }

  private cannotConnect(error: ConnectError): void {
    const cause = error.description?.error;
    if (!this.socket.active) this.fail(truncate(plainText(error.message.slice(0, 400)), 200));
    else if (!this.seat) this.fail(`Cannot reach ${this.place}: ${describe(cause)}.`);
    else if (isTurnedAway(cause)) {
      this.refusedSince ??= performance.now();
      if (performance.now() - this.refusedSince > REFUSED_FOR_MS) this.fail(SERVER_GONE);
    }
  }

  private failIn(ms: number, message: string): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.fail(message), ms);
  }

  private fail(message: string, reason?: string): void {
    if (this.closed) return;
    this.close();
    this.report({ type: 'failed', message, reason });
  }
}

/** The protocol says to ignore a type of message that is not known. */
function readServerMessage(body: unknown): ServerMessage | undefined {
  const parsed = v.safeParse(serverMessageSchema, body);
  if (parsed.success) return parsed.output;
  const isUnknownType = v.is(v.object({ type: v.string() }), body) && parsed.issues[0].path?.[0].key === 'type';
  return isUnknownType ? undefined : { type: 'closed', message: NO_SENSE };
}

/** A forwarded port accepts a connection, and closes it on finding nothing behind; a proxy answers 502 or 503. */
function isTurnedAway(cause: NodeJS.ErrnoException | undefined): boolean {
  return (
    ['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'WRONG_FINGERPRINT'].includes(cause?.code ?? '') ||
    /server response: 50[23]/.test(cause?.message ?? '')
  );
}

function describe(cause: NodeJS.ErrnoException | undefined): string {
  if (cause?.code === 'ECONNREFUSED') return 'no server is listening there';
  if (cause?.code === 'ENOTFOUND' || cause?.code === 'EAI_AGAIN') return 'there is no such host';
  if (cause?.code === 'WRONG_FINGERPRINT') return 'the fingerprint is not that of the server there';
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(cause?.code ?? '')) return 'its certificate is not trusted';
  return /UNREACH/.test(cause?.code ?? '') ? 'there is no route to it' : 'no Riddle Express server answered';
}
