import { progressOf } from '../../../core/profile.ts';
import { type Context, type Scene, type Screen, scene, step } from '../../../core/screen.ts';
import { paragraph } from '../../../ui/line.ts';
import { body, box, centredIn, inner, positionKeys, rows } from '../../../ui/pane.ts';
import { type Progress, progressSchema } from '../progress.ts';
import { type Chapter, readChapters } from './chapters.ts';
import { SHELL_RULES } from './play.ts';
import { dueChapter, isPass } from './standing.ts';
import { placeIn } from './visit.ts';

interface ChapterList {
  chapters: readonly Chapter[];
  /** Until the player moves it, the selection follows the chapter that is due. */
  selected?: number;
}

const COLUMNS = [
  { title: 'Chapter', width: 31 },
  { title: 'Covers', width: 26 },
  { title: 'Recalled', width: 11 },
];

function selectedIn({ selected }: ChapterList, { profile }: Context): number {
  const { shellBests, shellPlaces } = progressOf(profile, 'race', progressSchema);
  return selected ?? dueChapter(shellBests, shellPlaces) - 1;
}

function standingText(chapter: Chapter, { shellBests, shellPlaces }: Progress): string {
  const best = shellBests[chapter.number];
  const mark = best?.unaided === chapter.commands.length ? '★' : best && isPass(best) ? '✓' : ' ';
  if (placeIn(chapter, shellPlaces)) return `${mark} under way`;
  return best ? `${mark} ${best.recalled} of ${best.asked}` : '';
}

const listScreen: Screen<ChapterList> = {
  help: () => SHELL_RULES,
  keys(list, context) {
    const { chapters } = list;
    const position = selectedIn(list, context);
    const options = { chapter: position + 1 };
    return [
      { keys: ['enter'], label: 'start', run: () => step({ chapters }, { type: 'play', game: 'race', options }) },
      ...positionKeys('select', { position, last: chapters.length - 1, page: 5 }, (selected) =>
        step({ chapters, selected }),
      ),
    ];
  },
  view(list, context) {
    const { chapters } = list;
    const progress = progressOf(context.profile, 'race', progressSchema);
    const selected = selectedIn(list, context);
    const [table, about] = rows(centredIn(body(context.size), 80, 22), ['rest', 4]);
    const cells = chapters.map((chapter) => [
      `${String(chapter.number).padStart(2)} ${chapter.title}`,
      chapter.covers,
      standingText(chapter, progress),
    ]);
    return {
      title: 'TYPE RACE · Shell course',
      panes: [
        { kind: 'table', rect: table, label: 'The case of the vanishing cat', columns: COLUMNS, rows: cells, selected },
        box(about, '', paragraph(chapters[selected]?.intro ?? '', inner(about).width)),
      ],
    };
  },
};

export function chaptersPage({ library }: Context): Scene {
  return scene(listScreen, { chapters: readChapters(library) });
}
