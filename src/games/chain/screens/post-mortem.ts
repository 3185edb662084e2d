import { wouldHaveWorked } from '../answers.ts';
import type { ChainState } from '../state.ts';
import type { Journey } from './journey.ts';
import { linkText, quoted } from './wording.ts';

const SUGGESTIONS = 3;

function lastSlip({ history, link, lang }: ChainState): string[] {
  const slip = history.at(-2);
  if (slip?.kind === 'timeout') return ['Time ran out.'];
  if (slip?.kind === 'repeat') return [`${quoted(slip.word)} had been used.`];
  return slip?.kind === 'wrong-link' ? [`${quoted(slip.word)} does not begin with ${linkText(link, lang)}.`] : [];
}

/** What cost the last life, and what would have saved it. Empty unless the game ended that way. */
export function postMortem({ chain, lexicon }: Journey): string {
  if (chain.history.at(-1)?.kind !== 'out-of-lives') return '';
  const words = wouldHaveWorked(chain, lexicon, SUGGESTIONS);
  return [...lastSlip(chain), ...(words.length > 0 ? [`Would have worked: ${words.join(', ')}.`] : [])].join(' ');
}
