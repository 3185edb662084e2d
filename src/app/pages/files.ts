import { pad } from '../../common/text.ts';
import { fileFlagOf } from '../../core/game.ts';
import type { PageInput } from '../../core/ports.ts';
import { type Binding, type Effect, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { bold, type Line, selectable, span } from '../../ui/line.ts';
import { withoutBrackets } from '../../ui/menu.ts';
import { box, inner, pageStart, positionKeys, underBanner } from '../../ui/pane.ts';

interface FilesState {
  files: readonly { name: string; gameName: string; summary: string; play: Effect }[];
  selected: number;
}

const [GAME_WIDTH, SUMMARY_WIDTH] = [16, 16];

const filesScreen: Screen<FilesState> = {
  help: () => ['Whoever runs this server has put these riddles, lessons, texts and word lists here. Enter plays one.'],
  keys: (state): Binding<FilesState>[] => [
    ...positionKeys('select', { position: state.selected, last: state.files.length - 1, page: 10 }, (selected) =>
      step({ ...state, selected }),
    ),
    {
      keys: ['enter'],
      label: 'play',
      run: () => ({ state, effects: state.files.slice(state.selected, state.selected + 1).map(({ play }) => play) }),
    },
  ],
  view({ files, selected }, { size }) {
    const [banner, rest] = underBanner('Files', size);
    const { width, height } = inner(rest);
    const lines = files.map(
      ({ name, gameName, summary }, index): Line => [
        bold(index === selected ? '> ' : '  ', 'key'),
        span(`${pad(name, width - GAME_WIDTH - SUMMARY_WIDTH - 4)}  `, 'plain', { bold: index === selected }),
        span(pad(gameName, GAME_WIDTH), 'accent'),
        span(summary, 'dim'),
      ],
    );
    const first = pageStart(selected, height);
    return {
      title: 'FILES',
      panes: [banner, box(rest, 'On this server', selectable(lines, selected).slice(first, first + height))],
    };
  },
};

export function filesPage({ games, context }: PageInput): Scene {
  const files = games.flatMap((entry) =>
    context.library.offeredFiles().flatMap(({ game, name, summary }) => {
      if (game !== entry.id) return [];
      const play: Effect = { type: 'play', game, options: { [fileFlagOf(entry) ?? '']: name } };
      return { name, gameName: withoutBrackets(entry.menuLabel), summary: summary.split(',')[0] ?? '', play };
    }),
  );
  return scene(filesScreen, { files, selected: 0 });
}
