import { InputError } from '../../common/errors.ts';
import type { Random } from '../../common/random.ts';
import { progressOf } from '../../core/profile.ts';
import { type Context, type Step, step } from '../../core/screen.ts';
import { builtInRiddles } from './built-in.ts';
import { deal, dealInOrder, LONGEST_GAME, type Selection, selected } from './deal.ts';
import { RIDDLES_IN_A_GAME } from './modes.ts';
import { type Pack, packSummary, readPack, readyToPlay } from './packs/pack.ts';
import { openingState, type RiddlesState } from './play.ts';
import { type Progress, progressSchema } from './progress.ts';
import { riddleId } from './riddle.ts';
import { newQuiz, newRound, type Setup } from './rules.ts';

export type RiddlesOptions = Partial<Setup>;

/** The grade and kind chosen in the lobby apply only where no option says which riddles to deal. */
function setupFrom(options: RiddlesOptions, progress: Progress): Setup {
  const { mode = progress.mode, pack, grade, kind, unsolved, all } = options;
  if (pack !== undefined || unsolved || all || grade || kind) return { mode, pack, grade, kind, unsolved, all };
  return {
    mode,
    grade: progress.grade,
    kind: progress.kind,
  };
}

function nothingToDeal({ grade, kind, unsolved }: Selection, pack: Pack | undefined): InputError {
  const wanted = [grade && `of grade ${grade}`, kind && `of the kind "${kind}"`].filter(Boolean).join(' and ');
  const riddle = `no ${unsolved ? 'unsolved ' : ''}riddle${wanted && ` ${wanted}`}`;
  return new InputError(pack ? `${pack.name} has ${riddle}.` : `There is ${riddle}.`);
}

function packNotices(pack: Pack, all: boolean | undefined): string[] {
  return [
    ...(pack.leftOut + pack.doubtful > 0 ? [`${pack.name}: ${packSummary(pack)}. The check command says why.`] : []),
    ...(all && pack.riddles.length > LONGEST_GAME
      ? [`A game holds ${LONGEST_GAME} riddles. The next goes on from there.`]
      : []),
  ];
}

export function start(options: RiddlesOptions, random: Random, { profile, library }: Context): Step<RiddlesState> {
  const progress = progressOf(profile, 'riddles', progressSchema);
  const setup = setupFrom(options, progress);
  const pack = setup.pack === undefined ? undefined : readPack(library.userFile(setup.pack), setup.pack);
  const stock = selected(pack?.riddles ?? builtInRiddles(library), setup, progress);
  if (stock.length === 0) throw nothingToDeal(setup, pack);
  const dealt = setup.all ? dealInOrder(stock, progress) : deal(stock, progress, RIDDLES_IN_A_GAME, random);
  if (!pack)
    return step(
      openingState(
        newQuiz(
          dealt.map((riddle) => newRound(riddle)),
          setup,
        ),
      ),
    );
  const rounds = dealt.map((riddle) => newRound(readyToPlay(riddle), riddleId(riddle)));
  const quiz = { ...newQuiz(rounds, setup), source: { name: pack.name, id: pack.id } };
  return step(openingState(quiz), ...packNotices(pack, setup.all).map((text) => ({ type: 'notice' as const, text })));
}
