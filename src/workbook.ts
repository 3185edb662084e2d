import { buffer } from 'node:stream/consumers';
import { messageOf } from './common/errors.ts';
import { textOfWorkbook } from './content/workbook.ts';

// The program that `storage/library.ts` runs on a workbook: bytes in and text out, or else status 2 and the cause.
buffer(process.stdin)
  .then((bytes) => textOfWorkbook(bytes, Number(process.argv[2])))
  .then(
    (text) => process.stdout.write(text),
    (error) => {
      process.stdout.write(messageOf(error));
      process.exitCode = 2;
    },
  );
