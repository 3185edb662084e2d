import { bold, hanging, type Line, paragraph, span } from '../../core/line.ts';
import type { Riddle } from './riddle.ts';

/** A riddle's name and text, with the tips given so far. It needs no answer, so it can show one from a server. */
export function riddleLines(
  { name, riddle }: Pick<Riddle, 'name' | 'riddle'>,
  tips: readonly string[],
  width: number,
): Line[] {
  // A name that was made up from the riddle's first words would only repeat them.
  const repeatsText =
    riddle.startsWith(name.replace(/…$/, '')) && (name.endsWith('…') || riddle.split('\n')[0] === name);
  return [
    '',
    ...(repeatsText ? [] : [...hanging(span('', 'plain'), name, width, 'title'), '']),
    ...paragraph(riddle, width),
    ...tips.flatMap((tip, index) => ['', ...hanging(bold(`Tip ${index + 1}  `, 'key'), tip, width, 'accent')]),
  ];
}
