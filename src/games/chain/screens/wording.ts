import { counted, truncate } from '../../../common/text.ts';
import { bold, type Line, type Span, span } from '../../../ui/line.ts';
import { isListName, LIST_TITLES } from '../lists.ts';
import { type BrokenRule, HINT_COST, type Rejection } from '../rules.ts';
import { type Language, type LinkRule, tidy } from '../spelling.ts';
import { type AskedRules, type ChainState, HINTS_IN_A_GAME, type HistoryEntry } from '../state.ts';

/** Short enough that a sentence with a name and a word in it keeps its reason in sight. */
const NAME_COLUMNS = 16;
const WORD_COLUMNS = 22;

export function linkText(link: string, lang: Language): string {
  return link.toLocaleUpperCase(lang);
}

export function ruleText({ letters, from }: LinkRule): string {
  return `${from === 'end' ? 'last' : 'first'} ${letters === 1 ? 'letter' : `${letters} letters`}`;
}

export function seatName({ seats }: ChainState, seat: number): string {
  return truncate(seats[seat]?.name ?? '', NAME_COLUMNS);
}

/** What happened, in a few words for the history and in a sentence for the verdict. */
export function entryWording(chain: ChainState, entry: HistoryEntry): { brief: Span; sentence: Span } {
  const name = 'seat' in entry ? seatName(chain, entry.seat) : '';
  const word = 'word' in entry ? truncate(entry.word, WORD_COLUMNS) : '';
  const link = 'link' in entry ? linkText(entry.link, chain.lang) : '';
  const worded = (tone: Span['tone'] & string, brief: string, sentence: string): { brief: Span; sentence: Span } => ({
    brief: span(brief, tone),
    sentence: bold(sentence, tone),
  });
  const penalty = (brief: string, reason: string): ReturnType<typeof worded> =>
    worded('bad', `✗ ${brief}`, `✗ ${reason}: ${name} loses a life.`);
  const out = (brief: string, reason: string): ReturnType<typeof worded> =>
    worded('warn', `✗ out: ${brief}`, `✗ ${name} ${reason}, and is out.`);
  switch (entry.kind) {
    case 'opened':
      return worded('accent', `► ${word}`, `"${word}" opens the chain. Link to its ${ruleText(chain.rules)}.`);
    case 'fresh-word':
      return worded(
        'accent',
        `► ${word} (fresh word)`,
        `That link had ${chain.rules.byLevel ? 'too few answers' : 'no answer'}, so a fresh word is dealt: ${word}.`,
      );
    case 'link-shortened': {
      const was = linkText(entry.was, chain.lang);
      const sentence = `No familiar word is left for ${was}, so the link shortens to ${link}.`;
      return worded('accent', `► ${was} shortens to ${link}`, sentence);
    }
    case 'played':
      if (entry.agreed)
        return worded('good', `✓ ${word} (agreed)`, `✓ ${name} plays ${word} by agreement, for no points.`);
      if (entry.typed && !entry.repeated) {
        const sentence = `✓ ${quoted(entry.typed)} counts and links as ${word}: ${counted(entry.points, 'point')}.`;
        return worded('good', `✓ ${word}`, sentence);
      }
      return entry.repeated
        ? worded('warn', `✓ ${word} (again)`, `✓ ${name} plays ${word} again, which scores nothing.`)
        : worded('good', `✓ ${word}`, `✓ ${name} plays ${word}, for ${counted(entry.points, 'point')}.`);
    case 'wrong-link':
      return penalty(`${word}: not ${link}`, `${word} does not begin with ${link}`);
    case 'repeat':
      return penalty(`${word}: used`, `${word} has already been used`);
    case 'timeout':
      return chain.seats[entry.seat]?.kind === 'computer'
        ? worded('warn', `✗ no word for ${link}`, `✗ ${name} has run out of ${link}: it loses a life, and passes.`)
        : penalty('out of time', 'Time ran out');
    case 'stumped':
      return out(
        `stuck on ${link}`,
        chain.rules.byLevel ? `knows no more words for ${link}` : `cannot think of an answer to ${link}`,
      );
    case 'cornered':
      return out(`cornered on ${link}`, `is cornered, with no word left for ${link}`);
    case 'gave-up':
      return out('gave up', 'gives up');
    case 'out-of-lives':
      return out('no lives', 'has no lives left');
  }
}

/** The last thing that happened, after the one before if that led to it, or before a warning that it gives. */
export function newsLines(chain: ChainState): Line[] {
  const latest = chain.history.slice(-2);
  const followsFromMiss = ['out-of-lives', 'fresh-word', 'link-shortened'].includes(latest[1]?.kind ?? '');
  const isStale = ({ kind }: HistoryEntry, index: number): boolean =>
    index < latest.length - 1 &&
    ((kind === 'opened' && (latest[1]?.kind === 'played' || chain.outcome !== null)) ||
      (['wrong-link', 'repeat', 'timeout'].includes(kind) && !followsFromMiss));
  const news = latest
    .filter((entry, index) => !isStale(entry, index))
    .map((entry) => [entryWording(chain, entry).sentence]);
  const last = latest.at(-1);
  if (last?.kind !== 'played' || last.left === undefined) return news;
  const left = last.left === 0 ? 'that was its last' : `${counted(last.left, 'word')} left`;
  const warning = `${seatName(chain, last.seat)} is running short of ${linkText(last.link, chain.lang)}: ${left}.`;
  return [...news.slice(-1), [bold(warning, 'warn')]];
}

export function quoted(typed: string): string {
  return `"${truncate(tidy(typed), WORD_COLUMNS)}"`;
}

function unlistedText(
  { list, nearest }: Extract<Rejection, { reason: 'unlisted' }>,
  typed: string,
  link: string,
): string {
  const reason = `${quoted(typed)} is not in the list${isListName(list) ? ` of ${LIST_TITLES[list]}` : ''}.`;
  if (!nearest) return `${reason} No life lost: try another.`;
  const reasons: Record<BrokenRule, string> = {
    'wrong-link': ` It does not begin with ${link}.`,
    repeat: ' It has been used.',
    itself: ' It cannot answer itself.',
  };
  return `${reason} No life lost. Did you mean ${truncate(nearest.word, WORD_COLUMNS)}?${nearest.broken ? reasons[nearest.broken] : ''}`;
}

export function rejectionText(rejection: Rejection, typed: string, chain: ChainState): string {
  const link = linkText(chain.link, chain.lang);
  switch (rejection.reason) {
    case 'empty':
      return `Type a word that begins with ${link}, then press Enter.`;
    case 'unlisted':
      return unlistedText(rejection, typed, link);
    case 'respelt':
      return `${quoted(typed)} counts and links as ${rejection.word}, which does not begin with ${link}. No life lost: try another.`;
    case 'other-name':
      return `${quoted(typed)} counts as ${rejection.word}, which has been used. No life lost: try another.`;
    case 'itself':
      return `${quoted(typed)} cannot answer itself. No life lost: try another.`;
    case 'game-over':
      return 'The game is over.';
  }
}

/** Who won, and why. Takes a game that has ended. */
export function endingText(chain: ChainState): { headline: string; reason: string } {
  const { kind, winners = [] } = chain.outcome ?? {};
  const names = winners.map((seat) => chain.seats[seat]?.name).join(' and ');
  const headline = winners.length === 0 ? 'A draw.' : `${names} ${winners.length === 1 ? 'wins' : 'win'}!`;
  if (kind === 'exhausted') return { headline, reason: 'The list is exhausted: no word is left to play on.' };
  if (kind === 'terminus') return { headline, reason: 'Nobody is going to slip, so the guard has called time.' };
  if (kind === 'last-one-in') return { headline, reason: 'The last one in.' };
  return { headline, reason: `Still aboard after ${counted(chain.rules.answersToWin ?? 0, 'answer')}.` };
}

export function chainHelp(rule: AskedRules): string[] {
  return [
    `Each word must begin with the ${ruleText(rule)} of the one before. The last player in wins. A word scores 5 points a letter, and 1 for each word already in the chain.`,
    'You have three lives. A wrong link, a repeat (when restricted) or running out of time costs one. A word that the list lacks costs nothing. If a link has no answer it shortens, or a fresh word is dealt.',
    rule.byLevel || rule.chance === 'level'
      ? 'A computer has three lives, and only so many words for each link. Watch what it runs short of, and send that link back: with no word left it loses a life and passes.'
      : 'A computer has one life. It is out when its chance fails it, or when you corner it with a link that has no word left.',
    `A plural, or a name with "the", counts and links as the list spells it.${rule.answersToWin ? '' : ` You have ${HINTS_IN_A_GAME} hints, at ${HINT_COST} points each.`}`,
    'With voice on, F5 listens and stops the clock. Nothing is played until you confirm it with Enter.',
  ];
}
