// What follows a visit: the host's last word, the stars, and the next piece of the story.
import type { Picture, Summary } from '../../core/game.ts';
import type { Context, MenuItem } from '../../core/screen.ts';
import { artLines, artNamed, sizeOf } from '../../ui/art.ts';
import { bold, type Line, paragraph, span } from '../../ui/line.ts';
import { centredIn, unboxed } from '../../ui/pane.ts';
import { goRound, mayGoRound, RULES } from './map.ts';
import { besidePortrait, goalLines } from './map-view.ts';
import { STATIONS, starsText, type TourDetails, tourProgress } from './progress.ts';
import type { Station } from './stations.ts';

const NO_PICTURE: Picture = { height: 0, draw: (rect) => unboxed(rect, []) };

/** The signal, or at the end of a line the player's train with its new carriage. */
function pictureOf({ stars, wentRound, line }: TourDetails, { library, profile }: Context): Picture {
  const parts = line
    ? ['train', ...tourProgress(profile).lines].flatMap((name) => artNamed(library, 'station', name))
    : artNamed(library, 'tour', stars > 0 || wentRound ? 'signal-clear' : 'signal-stop');
  // The station's art marks the parts that move.
  const still = parts.map((part) => ({
    ...part,
    rows: part.rows.map((row) => row.replaceAll('%', '=').replaceAll('*', 'O')),
  }));
  const { width, height } = sizeOf(still);
  return { height, draw: (rect) => unboxed(centredIn(rect, width, height), artLines(still)) };
}

function prizeOf({ word }: Station): Line {
  if (!word) return [bold('Your train has a new carriage.', 'good')];
  return ['Your word is ', span(` ${word} `, 'accent', { bold: true, inverse: true })];
}

export function summaryOf(station: Station, details: TourDetails, context: Context): Summary {
  const { name, host, role, number, won, lost, story } = station;
  const { stars, wentRound, remark } = details;
  const isPassed = stars > 0 || wentRound;
  const again: MenuItem = { label: '[A]gain', effects: [{ type: 'play', game: 'tour', options: { station: number } }] };
  const map: MenuItem = { label: isPassed ? 'Onward' : '[M]ap', effects: [{ type: 'back' }] };
  const round: MenuItem[] = mayGoRound(station, context) ? [{ label: '[W]ay round', effects: [goRound(station)] }] : [];
  const talk = (width: number): Line[] => [
    ...(wentRound ? [] : [...paragraph(`"${isPassed ? won : lost}"`, width), '']),
    ...(isPassed ? paragraph(story, width, 'accent') : []),
    ...(round.length > 0
      ? paragraph('Or press W to go round: you get the word, and the stars can wait.', width, 'dim')
      : []),
  ];
  return {
    title: `GRAND TOUR · ${name}`,
    // The ending needs every row.
    picture: isPassed && number === STATIONS ? NO_PICTURE : pictureOf(details, context),
    headline: [[bold(starsText(stars), 'gold'), `  ${remark}`], ...(isPassed ? [prizeOf(station)] : [])],
    panels: [
      {
        label: `${host}, ${role}`,
        lines: (width) => {
          const portrait = station.word || !isPassed ? station.id : `${station.id}-solved`;
          const goals = station.word || !isPassed ? ['', ...goalLines(station, stars, width)] : [];
          return [...besidePortrait(portrait, talk, width, context.library), ...goals];
        },
      },
    ],
    next: isPassed ? [map, again] : [again, ...round, map],
    nextInFooter: true,
    help: RULES,
    interruptsTyping: !wentRound,
  };
}
