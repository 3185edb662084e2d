import { wrap } from '../common/text.ts';
import { type Context, type Scene, type Screen, scene } from '../core/screen.ts';
import { MENU_TEXT_WIDTH, type MenuItem, menuFrame, menuKeys, menuLine } from './menu.ts';

export interface MenuPage {
  /** The header line and the banner. */
  title: string;
  /** One or two lines under the banner. */
  intro: string;
  label: string;
  items: readonly MenuItem[];
  help: string[];
}

interface Selection {
  selected: number;
  /** The label that headed the menu when the selection was made. */
  first?: string;
}

/** When the head of the menu changes, as when Resume comes or goes, the selection returns to it. */
function current({ selected, first }: Selection, items: readonly MenuItem[]): Selection {
  const head = items[0]?.label;
  return { selected: (first ?? head) === head ? selected : 0, first: head };
}

/** A page that is a banner over a boxed menu. The page is asked for anew, so it follows the profile. */
export function menuScene(pageFor: (context: Context) => MenuPage): Scene {
  const screen: Screen<Selection> = {
    keys: (state, context) => {
      const { items } = pageFor(context);
      return menuKeys(items, current(state, items));
    },
    help: (_, context) => pageFor(context).help,
    view(stored, context) {
      const { title, intro, label, items } = pageFor(context);
      const state = current(stored, items);
      const lines = items.map((item, index) => menuLine(item, index === state.selected, MENU_TEXT_WIDTH));
      const about = items[state.selected]?.about;
      return menuFrame({ title, intro: wrap(intro, 76), label, lines, selected: state.selected, about }, context.size);
    },
  };
  return scene(screen, { selected: 0 });
}
