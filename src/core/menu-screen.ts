import { underBanner } from './banner.ts';
import { centred, divider, paragraph } from './line.ts';
import { type MenuItem, menuKeys, menuLine } from './menu.ts';
import { box, centredIn, unboxed } from './pane.ts';
import { type Context, type Scene, type Screen, scene } from './screen.ts';
import { wrap } from './text.ts';

export interface MenuPage {
  /** The header line and the banner. */
  title: string;
  /** One or two lines under the banner. */
  intro: string;
  label: string;
  items: readonly MenuItem[];
  help: string[];
}

const WIDTH = 64;
const ABOUT_LINES = 2;

/** A section's opening screen: its banner over a boxed menu. The page is asked for anew, so it follows the profile. */
export function menuScene(pageFor: (context: Context) => MenuPage, selected = 0): Scene {
  const screen: Screen<{ selected: number }> = {
    keys: (state, context) => menuKeys(pageFor(context).items, state),
    help: (_, context) => pageFor(context).help,
    view(state, context) {
      const { title, intro, label, items } = pageFor(context);
      const [banner, rest] = underBanner(title, context.size);
      const introLines = wrap(intro, 76).map((line) => centred(line, rest.width));
      const height = items.length + ABOUT_LINES + 3;
      const area = centredIn(rest, rest.width, height + introLines.length + 1);
      const menu = centredIn({ ...area, y: area.y + area.height - height, height }, WIDTH, height);
      const about = paragraph(items[state.selected]?.about ?? '', WIDTH - 4, 'dim').slice(0, ABOUT_LINES);
      const lines = items.map((item, index) => menuLine(item, index === state.selected, WIDTH - 4));
      return {
        title: title.toUpperCase(),
        panes: [banner, unboxed(area, introLines), box(menu, label, [...lines, divider(WIDTH - 4), ...about])],
      };
    },
  };
  return scene(screen, { selected });
}
