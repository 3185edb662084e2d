/** 32-bit FNV-1a. Saves hold these values, so the function must never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** A short name for a piece of content, which outlives any reordering of its file. */
export function fingerprint(text: string): string {
  return hashText(text).toString(36);
}
