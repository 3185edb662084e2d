import * as v from 'valibot';
import { plainText, truncate } from '../../common/text.ts';
import type { Refusal } from './server-messages.ts';

/** `within` is the path to the part of the message that was checked. */
export function malformed(issue: v.BaseIssue<unknown>, within = ''): Refusal {
  const cause = truncate(
    plainText(`${within}${v.getDotPath(issue) ?? 'message'}: ${issue.message}`.slice(0, 300)),
    200,
  );
  return { reason: 'malformed', message: `The server did not understand a message (${cause}).` };
}
