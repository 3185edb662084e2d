export function cachePathOf(path: string): string;
export function makeCache(path: string, source: Buffer): Buffer;
export function load(path: string): unknown;
