import type { LinkRule } from '../links.ts';
import { ruleText } from './wording.ts';

export function chainHelp(rule: LinkRule): string[] {
  return [
    `Each word must begin with the ${ruleText(rule)} of the one before. The last player in wins. A word scores 5 points a letter, and 1 for each word already in the chain.`,
    'You have three lives. A wrong link, a repeat (when restricted) or running out of time costs one. A word that the list lacks costs nothing. If a link has no answer it shortens, or a fresh word is dealt.',
    'A computer has one life. It is out when its chance fails it, or when you corner it with a link that has no word left.',
    'With voice on, F5 listens and stops the clock. Nothing is played until you confirm it with Enter.',
  ];
}
