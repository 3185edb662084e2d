import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { type Figure, round, timeBareNode } from './figure.ts';

const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${available.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : available) {
  const bareNodeMs = timeBareNode();
  console.log(`\n${name} (node -e 0 takes ${round(bareNodeMs)} ms)`);
  const figures: Figure[] = await (await import(`./${name}.bench.ts`)).default(bareNodeMs);
  for (const { what, measured, target, met } of figures) {
    const verdict = met === undefined ? '      ' : met ? 'ok    ' : 'MISSED';
    console.log(`  ${verdict} ${what}: ${measured}${target ? ` (${target})` : ''}`);
    if (met === false) process.exitCode = 1;
  }
}
