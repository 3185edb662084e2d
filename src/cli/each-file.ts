import { InputError } from '../common/errors.ts';
import type { Tools } from './command.ts';

/** Names each file that cannot be used, and goes on to the rest. Returns the error to end with, if there was one. */
export async function forEachFile(
  files: readonly string[],
  { warn }: Pick<Tools, 'warn'>,
  use: (file: string) => void | Promise<void>,
): Promise<InputError | undefined> {
  let failed = 0;
  for (const file of files) {
    try {
      await use(file);
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      warn(error.message);
      failed++;
    }
  }
  return failed > 0
    ? new InputError(`${failed} of ${files.length} files could not be used, and the rest were.`)
    : undefined;
}
