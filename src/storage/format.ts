import { isRecord } from '../content/json.ts';

/** One kind of stored file. */
export interface Format<Data> {
  /** Entry 0 turns version 1 into version 2, and so on; the current version is one more than their number. */
  migrations: readonly ((older: Record<string, unknown>) => Record<string, unknown>)[];
  /** Throws unless the content is of the current version's shape. */
  validate(content: Record<string, unknown>): Data;
}

export type Reading<Data> =
  { status: 'good'; data: Data } | { status: 'newer'; content: Record<string, unknown> } | { status: 'damaged' };

export function encode<Data>(format: Format<Data>, data: Data): string {
  return `${JSON.stringify({ version: format.migrations.length + 1, ...data })}\n`;
}

export function decode<Data>(format: Format<Data>, text: string): Reading<Data> {
  try {
    const stored: unknown = JSON.parse(text.replace(/^\ufeff/, ''));
    if (!isRecord(stored)) return { status: 'damaged' };
    const { version, ...content } = stored;
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return { status: 'damaged' };
    if (version > format.migrations.length + 1) return { status: 'newer', content };
    const current = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), content);
    return { status: 'good', data: format.validate(current) };
  } catch {
    return { status: 'damaged' };
  }
}
