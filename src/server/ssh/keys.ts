import { createHash, createPublicKey } from 'node:crypto';
import { join } from 'node:path';
import ssh2, { type ParsedKey } from 'ssh2';
import { keptSecret } from '../secrets.ts';

const FEWEST_RSA_BITS = 2048;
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

export function isWeakKey(key: ParsedKey): boolean {
  if (key.type !== 'ssh-rsa') return false;
  return (createPublicKey(key.getPublicPEM()).asymmetricKeyDetails?.modulusLength ?? 0) < FEWEST_RSA_BITS;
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
export function keptHostKey(savesFolder: string): Promise<{ text: string; fingerprint: string }> {
  return keptSecret('host key', join(savesFolder, 'ssh', 'host-key'), newPrivateKey, (text) => {
    const key = parsePrivateKey(text);
    if (!key) throw new TypeError('This is not a private key.');
    return { text, fingerprint: keyFingerprint(key) };
  });
}
