import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Figure } from './figure.ts';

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
  console.log(`\n${name}`);
  const { default: measure } = await import(`./${name}.bench.ts`);
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  const figures: Figure[] = await measure(folder).finally(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  for (const { what, measured, target, met } of figures) {
    const verdict = met === undefined ? '      ' : met ? 'ok    ' : 'MISSED';
    console.log(`  ${verdict} ${what}: ${measured}${target ? ` (${target})` : ''}`);
    if (met === false) process.exitCode = 1;
  }
}
