import { bold, hanging, type Line, paragraph, span } from '../../ui/line.ts';
import { nameRepeatsText, type Riddle } from './riddle.ts';

/** A riddle's name and text, with the tips given so far. It needs no answer, so it can show one from a server. */
export function riddleLines(
  { name, riddle }: Pick<Riddle, 'name' | 'riddle'>,
  tips: readonly string[],
  width: number,
): Line[] {
  return [
    '',
    ...(nameRepeatsText({ name, riddle }) ? [] : [...hanging(span('', 'plain'), name, width, 'title'), '']),
    ...paragraph(riddle, width),
    ...tips.flatMap((tip, index) => ['', ...hanging(bold(`Tip ${index + 1}  `, 'key'), tip, width, 'accent')]),
  ];
}
