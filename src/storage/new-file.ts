import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { PRIVATE_FILE } from './disk.ts';
import { describeFileError, errorCode } from './file-errors.ts';

/** Writes `NAME.EXTENSION` in the working folder, numbering it so that nothing is replaced. Returns its path. */
export async function writeNewFile(name: string, extension: string, text: string): Promise<string> {
  for (let number = 1; ; number++) {
    const path = resolve(`${name}${number === 1 ? '' : `-${number}`}.${extension}`);
    try {
      await writeFile(path, text, { flag: 'wx', mode: PRIVATE_FILE });
      return path;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw new Error(`Cannot write ${path}: ${describeFileError(error)}.`);
    }
  }
}
