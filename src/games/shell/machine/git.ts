import { USER } from '../world.ts';
import type { Command } from './call.ts';

const DEFAULTS = {
  'user.name': 'Stationmaster',
  'user.email': `${USER}@little-puddle.example`,
  'init.defaultBranch': 'main',
};

export const git: Command = async (call) => {
  const { createGit } = await import('just-git');
  // Only some of its commands take -q.
  const canHush = /^(init|commit|switch|checkout|merge|restore|reset|rm|stash|revert)$/.test(call.args[0] ?? '');
  const args = call.args.filter((arg) => !(canHush && /^(-q|--quiet)$/.test(arg)));
  const result = await createGit({ network: false, config: { defaults: DEFAULTS } }).execute(args, call.context);
  if (args.length === call.args.length || result.exitCode !== 0) call.take(result);
};
