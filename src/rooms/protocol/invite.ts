import { InputError } from '../../common/errors.ts';
import { DEFAULT_PORT } from '../entry.ts';

// Servers' addresses and rooms' codes, in a form that can be read aloud.

/** No 0, O, 1 or I, and few letters that rhyme. With 24 symbols, ten give 45 bits and sixteen give 73. */
const SYMBOLS = '23456789ACFHJKLMNQRTUWXY';
const CODE_LENGTH = 10;
const FINGERPRINT_LENGTH = 16;
const WHOLE_ADDRESS = 'HOST:PORT/XXXX-XXXX-XXXX-XXXX';

const symbolsOf = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');
const inFours = (symbols: string): string => symbols.replace(/(.{4})(?=.)/g, '$1-');
const isFingerprint = (typed: string): boolean =>
  new RegExp(`^[A-Z\\d]{${FINGERPRINT_LENGTH}}$`).test(symbolsOf(typed));

/** `below` must be a secure source of whole numbers under its argument. */
export function newCode(below: (limit: number) => number): string {
  return canonicalCode(Array.from({ length: CODE_LENGTH }, () => SYMBOLS.charAt(below(SYMBOLS.length))).join(''));
}

/** Upper case, in two halves, however it was typed. */
export function canonicalCode(typed: string): string {
  const symbols = symbolsOf(typed);
  return `${symbols.slice(0, CODE_LENGTH / 2)}-${symbols.slice(CODE_LENGTH / 2)}`;
}

/** The last digits, in base 24, of a certificate's SHA-256 fingerprint as Node writes it. */
export function shortFingerprint(sha256: string): string {
  const digits = BigInt(`0x${sha256.replaceAll(':', '')}`)
    .toString(SYMBOLS.length)
    .slice(-FINGERPRINT_LENGTH);
  return inFours(digits.replace(/./g, (digit) => SYMBOLS.charAt(Number.parseInt(digit, SYMBOLS.length))));
}

export function isLoopback(host: string): boolean {
  return /^((::ffff:)?127(\.\d+){3}|::1|\[::1\]|localhost)$/.test(host);
}

export interface Address {
  /** As it stands in an invite. */
  shown: string;
  origin: string;
  /** Where a proxy serves it, or ''. */
  path: string;
  /** Of the certificate that the server made for itself. */
  fingerprint?: string;
  /** What the player gave for a server that asks for one. It is never shown or stored. */
  joinCode?: string;
}

export function serverAddress(host: string, port: number | string, fingerprint?: string): string {
  return `${/^[^[].*:|^:/.test(host) ? `[${host}]` : host}:${port}${fingerprint ? `/${fingerprint}` : ''}`;
}

/** Takes `HOST[:PORT][/FINGERPRINT]` or a URL. Refuses an address that would mean clear text beyond loopback. */
export function parseAddress(typed: string): Address {
  const text = typed.trim().replace(/\/+$/, '');
  const hasScheme = /^https?:\/\//i.test(text);
  const [place = '', tail, ...more] = hasScheme ? [text] : text.split('/');
  const url = /^[^\s@?#\\]+$/.test(place) && more.length === 0 && URL.parse(hasScheme ? place : `http://${place}`);
  if (!url || (tail !== undefined && !isFingerprint(tail)))
    throw new InputError(
      `"${typed}" is not a server's address. It looks like ${WHOLE_ADDRESS}, or starts with https://.`,
    );
  if (url.protocol === 'http:' && tail === undefined && !isLoopback(url.hostname)) {
    throw new InputError(
      `${url.host} would not be encrypted. Use the whole address that its server shows: ${WHOLE_ADDRESS}.`,
    );
  }
  const path = url.pathname.replace(/\/$/, '');
  if (hasScheme) return { shown: url.origin + path, origin: url.origin, path };
  const port = /:(\d+)$/.exec(place)?.[1] ?? DEFAULT_PORT;
  const fingerprint = tail && inFours(symbolsOf(tail));
  const origin = `${fingerprint ? 'https' : 'http'}://${serverAddress(url.hostname, port)}`;
  return { shown: serverAddress(url.hostname, port, fingerprint), origin, path, fingerprint };
}

export function parseInvite(typed: string): { address: Address; code: string } {
  const [, server, code] = /^(.*[^/])\/([a-z\d][a-z\d -]{0,39})\/?$/i.exec(typed.trim()) ?? [];
  if (!server || !code) throw new InputError(`"${typed}" is not an invite. It looks like ${WHOLE_ADDRESS}/CODE.`);
  if (isFingerprint(code))
    throw new InputError(`"${typed}" is a server's address. An invite ends in a room's code too.`);
  return { address: parseAddress(server), code: canonicalCode(code) };
}

/** A blank code is none. */
export function withJoinCode(address: Address, typed: unknown): Address {
  return { ...address, joinCode: String(typed ?? '').trim() || undefined };
}
