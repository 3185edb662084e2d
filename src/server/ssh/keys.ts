import { createHash } from 'node:crypto';
import { chmod, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import ssh2, { type ParsedKey } from 'ssh2';
import { describeFileError, unlessMissing, writeDurably } from '../../storage/files.ts';
import { withLock } from '../../storage/lock.ts';
import { makeSshFolder } from '../guest-list.ts';

/** Room for an RSA key of 16,384 bits. */
export const PUBLIC_KEY_LENGTH = 3000;

/** As `ssh-keygen -l` prints it. */
export function keyFingerprint(key: ParsedKey): string {
  return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;
}

/** Takes a line of a `.pub` file, or a key as it comes on the wire. */
export function parsePublicKey(data: string | Buffer): ParsedKey | undefined {
  const key = data.length > PUBLIC_KEY_LENGTH ? undefined : ssh2.utils.parseKey(data);
  return key instanceof Error || key?.isPrivateKey() ? undefined : key;
}

function parsePrivateKey(text: string): ParsedKey | undefined {
  const key = ssh2.utils.parseKey(text);
  return key instanceof Error || !key.isPrivateKey() ? undefined : key;
}

/** About one key in 250 that ssh2 makes is one that it cannot read. */
function newPrivateKey(): string {
  const text = ssh2.utils.generateKeyPairSync('ed25519').private;
  return parsePrivateKey(text) ? text : newPrivateKey();
}

/** The server's own key, which is made at the first start. */
export async function loadHostKey(savesFolder: string): Promise<{ text: string; fingerprint: string }> {
  const path = join(savesFolder, 'ssh', 'host-key');
  const readOrMake = async (): Promise<string> => {
    if ((await unlessMissing(chmod(path, 0o600).then(() => true))) === undefined)
      await writeDurably(path, newPrivateKey(), { mode: 0o600 });
    return readFile(path, 'utf8');
  };
  const text = await makeSshFolder(savesFolder)
    .then(() => withLock(path, 2000, readOrMake))
    .catch((error) => Promise.reject(new Error(`Cannot keep the host key in ${path}: ${describeFileError(error)}.`)));
  const key = parsePrivateKey(text);
  if (!key)
    throw new Error(`The host key ${path} is damaged. Restore it from a backup, or delete it to make a new one.`);
  return { text, fingerprint: keyFingerprint(key) };
}
