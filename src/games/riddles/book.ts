import { cycle } from '../../common/numbers.ts';
import { capitalised } from '../../common/text.ts';
import { progressOf } from '../../core/profile.ts';
import { type Context, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { bold, LEFT_RIGHT, type Line, padLine, paragraph, selectable, span, spread } from '../../ui/line.ts';
import { body, box, columns, inner, pageStart, positionKeys, type Rect, rows, type Size } from '../../ui/pane.ts';
import { KINDS, type Kind } from './choices.ts';
import { progressSchema } from './progress.ts';
import { builtInRiddles, KIND_NAMES, type Riddle, riddleId } from './riddle.ts';

/** It holds only solved riddles, so that no view can show another's answer. */
interface Chapter {
  kind: Kind;
  solved: Riddle[];
  remaining: number;
}

interface Book {
  chapters: Chapter[];
  chapter: number;
  selected: number;
}

const chapterOf = ({ chapters, chapter }: Book): Chapter => chapters[chapter] as Chapter;

function layout(size: Size): { kinds: Rect; list: Rect; page: Rect } {
  const [left, page] = columns(body(size), [Math.floor(size.width * 0.4), 'rest']);
  const [kinds, list] = rows(left, [KINDS.length + 2, 'rest']);
  return { kinds, list, page };
}

function choiceLine(text: string, isSelected: boolean): Line {
  return [bold(isSelected ? '> ' : '  ', 'key'), span(text, 'plain', { bold: isSelected })];
}

function pageLines(riddle: Riddle | undefined, width: number): Line[] {
  if (!riddle)
    return [
      '',
      ...paragraph('Nothing here yet. Each riddle that you solve is written in, with its answer.', width, 'dim'),
    ];
  return [
    '',
    ...paragraph(riddle.riddle, width),
    '',
    [bold('Answer  ', 'key'), bold(riddle.answer, 'good')],
    ...(riddle.why ? ['', ...paragraph(riddle.why, width, 'accent')] : []),
  ];
}

const bookScreen: Screen<Book> = {
  help: () => [
    'The book holds every built-in riddle that you have solved, with its answer. Word play and logic have a line on why.',
    'Beside each kind is how many of its riddles are left to solve. Their answers stay secret until you do.',
  ],
  keys(state, { size }) {
    const last = chapterOf(state).solved.length - 1;
    const position = { position: state.selected, last, page: inner(layout(size).list).height };
    const turn = (by: number): Book => ({
      ...state,
      chapter: cycle(state.chapter, by, state.chapters.length),
      selected: 0,
    });
    return [
      { keys: ['left', 'right'], label: 'kind', run: (key) => step(turn(key === 'left' ? -1 : 1)) },
      ...positionKeys<Book>('riddle', position, (selected) => step({ ...state, selected })),
    ];
  },
  view(state, { size, player }) {
    const { kinds, list, page } = layout(size);
    const { solved } = chapterOf(state);
    const riddle = solved[state.selected];
    const { width, height } = inner(list);
    const top = pageStart(state.selected, height);
    const allSolved = state.chapters.flatMap((chapter) => chapter.solved).length;
    const total = state.chapters.reduce((count, { remaining }) => count + remaining, allSolved);
    const kindLines = state.chapters.map(({ kind, remaining }, index) =>
      spread(
        choiceLine(capitalised(KIND_NAMES[kind]), index === state.chapter),
        [remaining > 0 ? span(`${remaining} left`, 'accent') : span('✓ all', 'good')],
        width,
      ),
    );
    const names = solved
      .slice(top, top + height)
      .map(({ name }, index) => padLine(choiceLine(name, top + index === state.selected), width));
    return {
      title: 'RIDDLES · Your book',
      status: `${player.name} · ${allSolved} of ${total} solved`,
      panes: [
        box(kinds, 'Kinds', selectable(kindLines, state.chapter, LEFT_RIGHT)),
        box(
          list,
          riddle ? `Solved · ${state.selected + 1} of ${solved.length}` : 'Solved',
          selectable(names, state.selected - top),
        ),
        box(page, riddle ? `${riddle.name} · grade ${riddle.grade}` : '', pageLines(riddle, inner(page).width)),
      ],
    };
  },
};

export function book({ profile, library }: Context): Scene {
  const { met } = progressOf(profile, 'riddles', progressSchema);
  const riddles = builtInRiddles(library);
  const chapters = KINDS.map((kind): Chapter => {
    const all = riddles.filter((riddle) => riddle.kind === kind);
    const solved = all.filter((riddle) => met[riddleId(riddle)]?.[1]);
    return { kind, solved, remaining: all.length - solved.length };
  });
  const chapter = Math.max(
    0,
    chapters.findIndex(({ solved }) => solved.length > 0),
  );
  return scene(bookScreen, { chapters, chapter, selected: 0 });
}
