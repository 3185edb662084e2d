import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { REPLACED } from '../../scripts/bundle/stand-ins.ts';

test('the libraries that are patched have exact versions', () => {
  const patched = Object.values(REPLACED).flat();
  const versions = Object.entries(manifest.devDependencies).filter(([name]) => patched.includes(name));
  expect(versions.map(([name]) => name)).toContain('blessed');
  expect(versions.filter(([, version]) => !/^\d+\.\d+\.\d+$/.test(version))).toEqual([]);
});
