import { wrap } from '../common/text.ts';
import {
  type Binding,
  type Context,
  type Effect,
  type Scene,
  type Screen,
  type Step,
  scene,
  step,
} from '../core/screen.ts';
import { centred, divider, paragraph } from './line.ts';
import { type MenuItem, menuKeys, menuLine } from './menu.ts';
import { box, centredIn, unboxed, underBanner } from './pane.ts';

export interface MenuPage {
  /** The header line and the banner. */
  title: string;
  /** One or two lines under the banner. */
  intro: string;
  label: string;
  items: readonly MenuItem[];
  /** A setting that ← and → change, whichever item is selected. */
  sideways?: { label: string; effects(by: -1 | 1): Effect[] };
  help: string[];
}

interface Selection {
  selected: number;
  /** The label that headed the menu when the selection was made. */
  first?: string;
}

const WIDTH = 64;
const ABOUT_LINES = 2;

/** When the head of the menu changes, as when Resume comes or goes, the selection returns to it. */
function current({ selected, first }: Selection, items: readonly MenuItem[]): Selection {
  const head = items[0]?.label;
  return { selected: (first ?? head) === head ? selected : 0, first: head };
}

function keysOf({ items, sideways }: MenuPage, stored: Selection): Binding<Selection>[] {
  const state = current(stored, items);
  if (!sideways) return menuKeys(items, state);
  const run = (key: string): Step<Selection> => step(state, ...sideways.effects(key === 'left' ? -1 : 1));
  return [...menuKeys(items, state), { keys: ['left', 'right'], label: sideways.label, run }];
}

/** A section's opening screen: its banner over a boxed menu. The page is asked for anew, so it follows the profile. */
export function menuScene(pageFor: (context: Context) => MenuPage, selected = 0): Scene {
  const screen: Screen<Selection> = {
    keys: (state, context) => keysOf(pageFor(context), state),
    help: (_, context) => pageFor(context).help,
    view(stored, context) {
      const { title, intro, label, items } = pageFor(context);
      const state = current(stored, items);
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
