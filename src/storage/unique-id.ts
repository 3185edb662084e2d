/** Unique, but no secret: loading node:crypto would slow the first frame. */
export function uniqueId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}
