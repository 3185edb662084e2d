import type { Service, ServiceHandler } from '../../core/screen.ts';
import type { Guest, GuestList, Login } from '../guest-list.ts';
import { hashPassword, passwordProblem } from '../password.ts';
import { keyFingerprint, parsePublicKey } from './keys.ts';

/** With no field set, it only asks what the login is now. */
export interface LoginChange {
  key?: string;
  password?: string;
  repeated?: string;
}

export interface LoginReply {
  keys: number;
  hasPassword: boolean;
  done?: string;
  problem?: string;
}

export const CHANGE_LOGIN: Service<LoginChange, LoginReply> = { name: 'change-login' };

const WAS_CHANGED = 'Your login was changed or reset elsewhere. Connect again first.';

/** Lets a guest add a key or set a password. */
export function loginService(
  guest: Guest,
  guests: GuestList,
  mostKeys: number,
): ServiceHandler<LoginChange, LoginReply> {
  let { login } = guest;

  /** Whoever came in before a reset must not be able to let themselves in again. */
  async function replaceWith(next: Login, done: string): Promise<Partial<LoginReply>> {
    let isCurrent = false;
    await guests.change(guest.id, (stored) => {
      isCurrent = JSON.stringify(stored) === JSON.stringify(login);
      return isCurrent ? next : stored;
    });
    if (!isCurrent) return { problem: WAS_CHANGED };
    login = next;
    return { done };
  }

  async function carryOut({ key, password, repeated = '' }: LoginChange): Promise<Partial<LoginReply>> {
    if (password !== undefined) {
      const problem = passwordProblem(password, repeated);
      return problem
        ? { problem }
        : replaceWith({ ...login, passwordHash: await hashPassword(password) }, 'Your password is set.');
    }
    if (key === undefined) return {};
    const parsed = parsePublicKey(key.trim());
    if (!parsed) return { problem: 'That is not a public key. It is one line that starts like "ssh-ed25519 AAAA".' };
    const keys = [...new Set([...login.keys, keyFingerprint(parsed)])];
    if (keys.length > mostKeys) return { problem: `You can have at most ${mostKeys} keys.` };
    return replaceWith({ ...login, keys }, 'That key is added.');
  }

  return async (change, reply) => {
    const outcome = await carryOut(change).catch(() => ({ problem: 'The server could not save that.' }));
    reply({ keys: login.keys.length, hasPassword: login.passwordHash !== undefined, ...outcome });
  };
}
