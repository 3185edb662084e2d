import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';

export const PASSWORD_LENGTH = { least: 6, most: 200 };
const COST = 2 ** 15;

/** Hashes share Node's four threads with every save, so they take only one. */
const turns = pLimit(1);

function derive(password: string, salt: Buffer, cost: number): Promise<Buffer> {
  const options = { cost, maxmem: 256 * 8 * cost };
  return turns(
    () =>
      new Promise((resolve, reject) =>
        scrypt(password.normalize('NFKC'), salt, 32, options, (error, hash) => (error ? reject(error) : resolve(hash))),
      ),
  );
}

/** Why a new password, typed twice, cannot be used. */
export function passwordProblem(password: string, repeated: string): string | undefined {
  const { least, most } = PASSWORD_LENGTH;
  if (password.length < least || password.length > most) return `A password needs ${least} to ${most} characters.`;
  return password === repeated ? undefined : 'The two passwords differ.';
}

/** As `scrypt$COST$SALT$HASH`. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  return ['scrypt', COST, salt.toString('base64'), (await derive(password, salt, COST)).toString('base64')].join('$');
}

export async function matchesHash(password: string, stored: string): Promise<boolean> {
  const [, cost, salt = '', hash = ''] = stored.split('$');
  return timingSafeEqual(
    await derive(password, Buffer.from(salt, 'base64'), Number(cost)),
    Buffer.from(hash, 'base64'),
  );
}
