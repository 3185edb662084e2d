import { truncate } from '../../../common/text.ts';
import type {
  ListenReply,
  ListenRequest,
  SpeakReply,
  SpeakRequest,
  VoiceCheck,
  VoiceSettings,
} from '../../../core/ports.ts';
import type { Settings } from '../../../core/profile.ts';
import { ask, type Effect, replyTo, type ScreenEvent, type Service, type Step, step } from '../../../core/screen.ts';
import { bold, type Line, lineWidth, type Span, span } from '../../../ui/line.ts';
import { editorText, editorWith } from '../../../ui/line-editor.ts';
import { legalWords } from '../answers.ts';
import { entriesStarting, FAMILIARITY } from '../lexicon.ts';
import { lastWord } from '../state.ts';
import type { PlayState } from './play-state.ts';

const SPEAK: Service<SpeakRequest, SpeakReply> = { name: 'speak' };
const LISTEN: Service<ListenRequest, ListenReply> = { name: 'listen' };
const CHECK: Service<VoiceSettings, VoiceCheck[]> = { name: 'check-voice' };

const MOST_DECOYS = 5000;
/** The least time that the turn timer leaves for reading the guesses and confirming one. */
const CONFIRMING_MS = 4000;
const IN_TEXT = 'The game goes on in text: type your words.';

export function say({ setup, mute, chain }: PlayState, text: string, { speakCommand }: Settings): Effect[] {
  return setup.voice && !mute ? [ask(SPEAK, 0, { text, lang: chain.lang, command: speakCommand })] : [];
}

/** As a game starts or resumes: find out what is missing, and say the word to be answered. */
export function openingEffects(play: PlayState, settings: Settings): Effect[] {
  if (!play.setup.voice) return [];
  const { speakCommand, recogniseCommand } = settings;
  const check = ask(CHECK, 0, { lang: play.chain.lang, speakCommand, recogniseCommand });
  return [check, ...say(play, lastWord(play.chain), settings)];
}

export function startListening(play: PlayState, { recogniseCommand }: Settings): Step<PlayState> {
  const { chain, lexicon } = play;
  const legal = legalWords(chain, lexicon, FAMILIARITY.accepted);
  const isLegal = new Set(legal);
  const decoys: string[] = [];
  for (const { word } of entriesStarting(lexicon, '')) {
    if (!isLegal.has(word) && decoys.push(word) === MOST_DECOYS) break;
  }
  const listened = play.listened + 1;
  return step(
    {
      ...play,
      listening: true,
      listened,
      remark: undefined,
      unlisted: undefined,
      suggestions: undefined,
      voiceProblems: [],
    },
    ask(LISTEN, listened, { lang: chain.lang, legal, decoys, command: recogniseCommand }),
  );
}

export function stopListening(play: PlayState): Step<PlayState> {
  if (!play.listening) return step(play);
  return step({ ...play, listening: false }, { type: 'cancel', service: LISTEN.name });
}

function withProblems(play: PlayState, problems: readonly string[]): PlayState {
  const all = [...new Set([...play.voiceProblems, ...problems])];
  return { ...play, voiceProblems: all.sort((one, other) => Number(one === IN_TEXT) - Number(other === IN_TEXT)) };
}

function afterListening(
  play: PlayState,
  { guesses, problem = 'Nothing was heard.', unavailable }: ListenReply,
): PlayState {
  const done = { ...play, listening: false };
  if (unavailable) return withProblems(done, [problem, IN_TEXT]);
  if (guesses.length === 0) return { ...done, remark: problem };
  const turnMs = Math.min(play.turnMs, Math.max(0, play.chain.rules.timer * 1000 - CONFIRMING_MS));
  return {
    ...done,
    turnMs,
    editor: editorWith(guesses[0]),
    typedAhead: false,
    suggestions: { words: guesses, heard: true },
  };
}

export function afterVoiceReply(play: PlayState, event: ScreenEvent): PlayState {
  const heard = replyTo(LISTEN, play.listened, event);
  if (heard && play.listening) return afterListening(play, heard);
  const unspoken = replyTo(SPEAK, 0, event)?.problem;
  if (unspoken) return withProblems({ ...play, mute: true }, [unspoken]);
  const faults = replyTo(CHECK, 0, event)?.filter(({ ok }) => !ok) ?? [];
  const cannotListen = faults.some(({ part }) => part !== 'speaking');
  return withProblems(play, [...faults.map(({ detail }) => detail), ...(cannotListen ? [IN_TEXT] : [])]);
}

function guessLines(words: readonly string[], chosen: string, width: number): Line[] {
  const lines: Span[][] = [[span('Heard:', 'dim')]];
  for (const word of words) {
    const shown = truncate(word, 22);
    const item = word === chosen ? bold(` [${shown}]`, 'key') : span(`  ${shown} `, 'plain');
    if (lineWidth([...(lines.at(-1) ?? []), item]) > width) lines.push([span('      ', 'dim')]);
    lines.at(-1)?.push(item);
  }
  return lines;
}

/** What replaces the verdict while the game listens, or has just listened. */
export function listeningLines(
  { listening, suggestions, editor, chain }: PlayState,
  width: number,
): Line[] | undefined {
  if (listening) {
    const clock = chain.rules.timer > 0 ? ' The clock is stopped.' : '';
    return [[span(' (( Listening )) ', 'good', { bold: true, inverse: true }), ` Say one word.${clock}`]];
  }
  if (!suggestions?.heard) return undefined;
  const advice = `Enter confirms${suggestions.words.length > 1 ? ', ↑↓ picks another' : ''}, F5 listens again.`;
  return [...guessLines(suggestions.words, editorText(editor), width), [span(advice, 'dim')]];
}
