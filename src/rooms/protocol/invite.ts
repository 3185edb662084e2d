import { InputError } from '../../common/errors.ts';
import { DEFAULT_PORT } from './limits.ts';

/** No 0, O, 1 or I, and few letters that rhyme. With 24 symbols, ten give 45 bits. */
const SYMBOLS = '23456789ACFHJKLMNQRTUWXY';
const CODE_LENGTH = 10;

/** `below` must be a secure source of whole numbers under its argument. */
export function newCode(below: (limit: number) => number): string {
  return canonicalCode(Array.from({ length: CODE_LENGTH }, () => SYMBOLS.charAt(below(SYMBOLS.length))).join(''));
}

/** Upper case, in two halves, however it was typed. */
export function canonicalCode(typed: string): string {
  const symbols = typed.toUpperCase().replace(/[\s-]/g, '');
  return `${symbols.slice(0, CODE_LENGTH / 2)}-${symbols.slice(CODE_LENGTH / 2)}`;
}

export interface Address {
  /** As it stands in an invite. */
  shown: string;
  origin: string;
  /** Where a proxy serves it, or ''. */
  path: string;
}

/** Takes `HOST`, `HOST:PORT` or an `https://` address. */
export function parseAddress(typed: string): Address {
  const text = typed.trim().replace(/\/+$/, '');
  const hasScheme = /^https?:\/\//i.test(text);
  const url =
    /^[^\s@?#\\]+$/.test(text) && (hasScheme || !text.includes('/'))
      ? URL.parse(hasScheme ? text : `http://${text}`)
      : null;
  if (!url)
    throw new InputError(`"${typed}" is not a server's address. It looks like HOST:PORT, or starts with https://.`);
  const path = url.pathname.replace(/\/$/, '');
  if (hasScheme) return { shown: url.origin + path, origin: url.origin, path };
  const shown = `${url.hostname}:${/:(\d+)$/.exec(text)?.[1] ?? DEFAULT_PORT}`;
  return { shown, origin: `http://${shown}`, path };
}

export function parseInvite(typed: string): { address: Address; code: string } {
  const [, server, code] = /^(.*[^/])\/([a-z\d][a-z\d -]{0,39})\/?$/i.exec(typed.trim()) ?? [];
  if (!server || !code) throw new InputError(`"${typed}" is not an invite. It looks like HOST:PORT/CODE.`);
  return { address: parseAddress(server), code: canonicalCode(code) };
}

export function hostAndPort(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
