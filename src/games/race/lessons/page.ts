import { progressOf } from '../../../core/profile.ts';
import { type Context, type Scene, type Screen, type Step, scene, step } from '../../../core/screen.ts';
import { choiceField, type Field, type Form, formKeys, formLines } from '../../../ui/form.ts';
import { divider, paragraph } from '../../../ui/line.ts';
import { box, centredIn, inner, rows, underBanner } from '../../../ui/pane.ts';
import { LAYOUT_NAMES } from '../choices.ts';
import type { RaceOptions } from '../options.ts';
import { type Progress, progressSchema, remember } from '../progress.ts';
import { keyboardAt, keyboardLines } from './keyboard-view.ts';
import { LAYOUTS } from './layout.ts';
import { type Lesson, lessonAt, type Plan, planOf, titleOf } from './plan.ts';
import { COURSE_RULES } from './play.ts';

interface Choices extends Pick<Progress, 'layout' | 'target'> {
  /** An earlier lesson to repeat, or 0 for the furthest that is open. */
  lesson: number;
}

const TARGETS = [5, 10, 15, 20, 25, 30, 35, 40, 50, 60, 80];

interface Page {
  plan: Plan;
  furthest: Lesson;
  form: Form<Choices>;
}

/** Layout and target are read from the profile each time, as a lesson above this page may change them. */
function pageOf(form: Form<Choices>, { profile, settings }: Context): Page {
  const { layout, target, standings } = progressOf(profile, 'race', progressSchema);
  const plan = planOf(LAYOUTS[layout], settings.ascii);
  const furthest = lessonAt(plan, standings[layout]?.step ?? 1);
  const lesson = form.values.lesson < furthest.step ? form.values.lesson : 0;
  return { plan, furthest, form: { ...form, values: { layout, target, lesson } } };
}

function fieldsOf({ plan, furthest, form: { values } }: Page): Field<Choices>[] {
  const earlier = plan.lessons.filter((lesson) => lesson.step < furthest.step);
  return [
    choiceField(values, 'lesson', {
      label: 'Play',
      about: `You have passed ${furthest.step - 1} of ${plan.review.step - 1} lessons${earlier.length > 0 ? ', and may repeat those' : ''}. If you can type already, P starts a placement run of two minutes.`,
      choices: [...earlier.map((lesson) => [lesson.step, titleOf(lesson)] as const), [0, titleOf(furthest)]],
    }),
    choiceField(values, 'layout', {
      label: 'Layout',
      about: 'Choose the one that your computer is set to. Each keeps its own progress.',
      choices: LAYOUT_NAMES.map((name) => [name, LAYOUTS[name].title]),
    }),
    choiceField(values, 'target', {
      label: 'Target',
      about: 'The speed on new keys that opens the next ones. Lower it if you are stuck.',
      choices: TARGETS.map((target) => [target, `${target} wpm`]),
    }),
  ];
}

const lessonsScreen: Screen<Form<Choices>> = {
  help: () => COURSE_RULES,
  keys(stored, context) {
    const page = pageOf(stored, context);
    const { form } = page;
    const play = (options: RaceOptions): Step<Form<Choices>> => step(form, { type: 'play', game: 'race', options });
    return [
      { keys: ['enter'], label: 'start', run: () => play({ learn: true, lesson: form.values.lesson || undefined }) },
      { keys: ['p'], label: 'placement', run: () => play({ placement: true }) },
      ...formKeys(fieldsOf(page), form, ({ lesson, ...changes }: Partial<Choices>) =>
        lesson === undefined ? remember(changes) : [],
      ),
    ];
  },
  view(stored, context) {
    const page = pageOf(stored, context);
    const { plan, furthest, form } = page;
    const [banner, rest] = underBanner('Lessons', context.size);
    const [top, keyboard] = rows(centredIn(rest, 80, 15), [8, 7]);
    const { width } = inner(top);
    const fields = fieldsOf(page);
    const open = keyboardAt(plan, form.values.lesson || furthest.step, context.settings.ascii);
    const about = paragraph(fields[form.selected]?.about ?? '', width, 'dim');
    return {
      title: 'TYPE RACE · Touch typing',
      panes: [
        banner,
        box(top, 'Your course', [...formLines(fields, form, width), divider(width), ...about]),
        box(keyboard, 'Open keys', keyboardLines(open, undefined, width)),
      ],
    };
  },
};

export function lessonsPage({ profile }: Context): Scene {
  const { layout, target } = progressOf(profile, 'race', progressSchema);
  return scene(lessonsScreen, { values: { layout, target, lesson: 0 }, selected: 0 });
}
