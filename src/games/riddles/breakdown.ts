import { pad } from '../../common/text.ts';
import { bold, type Line, span } from '../../ui/line.ts';
import type { RiddlesDetails } from './details.ts';

/** The pack, if any; then the tries, retries and outcome of each riddle. */
export function breakdownLines({ riddles, pack }: RiddlesDetails, width: number): Line[] {
  const nameWidth = Math.min(54, width - 21);
  return [
    ...(pack ? [[span('Pack ', 'dim'), pack.name]] : []),
    [bold(`${pad('Riddle', nameWidth)} Tries Retries Solved`, 'accent')],
    ...riddles.map(
      ({ name, tries, retries, solved }, index): Line => [
        `${pad(`${index + 1} ${name}`, nameWidth)} ${pad(`${tries}`, 6)}${pad(`${retries}`, 8)}`,
        solved ? span('✓ yes', 'good') : span('✗ no', 'bad'),
      ],
    ),
  ];
}
