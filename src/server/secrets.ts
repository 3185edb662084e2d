// Passwords, codes, and what a server makes at its first start and then keeps.
import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual, X509Certificate } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createSecureContext } from 'node:tls';
import pLimit from 'p-limit';
import { foldCase } from '../common/text.ts';
import { newCode, shortFingerprint } from '../rooms/protocol/invite.ts';
import { describeFileError, PRIVATE_FOLDER, unlessMissing, writeDurably } from '../storage/files.ts';
import { withLock } from '../storage/lock.ts';

export const PASSWORD_LENGTH = { least: 8, most: 200 };
/** OWASP's minimum, with Node's block size of 8 and parallelism of 1. */
const SCRYPT_COST = 2 ** 17;

/** Each hash takes 128 MB, and one of the four threads that Node also uses for saves. */
const hashing = pLimit(2);

function derive(password: string, salt: Buffer, cost: number): Promise<Buffer> {
  const options = { cost, maxmem: 256 * 8 * cost };
  return hashing(
    () =>
      new Promise((resolve, reject) =>
        scrypt(password.normalize('NFKC'), salt, 32, options, (error, hash) => (error ? reject(error) : resolve(hash))),
      ),
  );
}

/** Why a new password, typed twice, cannot be used. */
export function passwordProblem(password: string, repeated: string): string | undefined {
  const { least, most } = PASSWORD_LENGTH;
  const { length } = [...password.normalize('NFC')];
  if (length < least || length > most) return `A password needs ${least} to ${most} characters.`;
  return password === repeated ? undefined : 'The two passwords differ.';
}

/** As `scrypt$COST$SALT$HASH`. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const hash = await derive(password, salt, SCRYPT_COST);
  return ['scrypt', SCRYPT_COST, salt.toString('base64'), hash.toString('base64')].join('$');
}

export async function matchesHash(password: string, stored: string): Promise<boolean> {
  const [, cost, salt = '', hash = ''] = stored.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64'), Number(cost));
  return timingSafeEqual(derived, Buffer.from(hash, 'base64'));
}

export const isWeakHash = (stored: string): boolean => Number(stored.split('$')[1]) < SCRYPT_COST;

/** The same for a join code or a claim code in any letter case, with or without its dashes and spaces. */
export function codeHash(code: string): string {
  return createHash('sha256')
    .update(foldCase(code).replace(/[\s-]/g, '') || code)
    .digest('base64');
}

/** Reads a private file, which `make` fills if it is missing. `read` throws if it is damaged. */
export async function keptSecret<Secret>(
  what: string,
  path: string,
  make: () => string | Promise<string>,
  read: (text: string) => Secret,
): Promise<Secret> {
  const readOrMake = async (): Promise<string> => {
    const kept = await unlessMissing(readFile(path, 'utf8'));
    if (kept !== undefined) return kept;
    const made = await make();
    await writeDurably(path, made);
    return made;
  };
  const text = await mkdir(dirname(path), { recursive: true, mode: PRIVATE_FOLDER })
    .then(() => withLock(path, 2000, readOrMake))
    .catch((error) => Promise.reject(new Error(`Cannot keep the ${what} in ${path}: ${describeFileError(error)}.`)));
  try {
    return read(text);
  } catch {
    throw new Error(`The ${what} ${path} is damaged. Restore it from a backup, or delete it to make a new one.`);
  }
}

export function keptJoinCode(savesFolder: string): Promise<string> {
  const read = (text: string): string => {
    if (text.trim() === '') throw new RangeError('A join code cannot be blank.');
    return text.trim();
  };
  return keptSecret('join code', join(savesFolder, 'ssh', 'join-code'), () => `${newCode(randomInt)}\n`, read);
}

export interface Certificate {
  key: string;
  cert: string;
  /** As it stands in an address. */
  fingerprint: string;
}

/** A client checks only the fingerprint, so the name and the dates do not matter. */
async function certificateJson(): Promise<string> {
  const { generate } = await import('selfsigned');
  const made = await generate([{ name: 'commonName', value: 'Riddle Express' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notAfterDate: new Date('2099-12-31'),
  });
  return JSON.stringify({ key: made.private, cert: made.cert });
}

function readCertificate(json: string): Certificate {
  const { key, cert } = JSON.parse(json) as Certificate;
  // It throws unless the two are whole and belong together.
  createSecureContext({ key: `${key}`, cert });
  return { key, cert, fingerprint: shortFingerprint(new X509Certificate(cert).fingerprint256) };
}

export async function newCertificate(): Promise<Certificate> {
  return readCertificate(await certificateJson());
}

export function keptCertificate(savesFolder: string): Promise<Certificate> {
  return keptSecret('certificate', join(savesFolder, 'certificate.json'), certificateJson, readCertificate);
}
