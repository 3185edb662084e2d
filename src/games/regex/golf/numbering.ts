const TOKEN = /\\[1-9]|\\.|\[(?:\\.|[^\]\\])*\]|\(\??/gs;

function groupsIn(source: string): number {
  return source.includes('(') ? (source.match(TOKEN)?.filter((token) => token === '(').length ?? 0) : 0;
}

/** One pattern after another, with the second's backreferences moved past the first's groups. */
export function concatenate(first: string, second: string): string {
  const before = second.includes('\\') ? groupsIn(first) : 0;
  const moved =
    before === 0
      ? second
      : second.replace(TOKEN, (token) => (/^\\[1-9]$/.test(token) ? `\\${Number(token[1]) + before}` : token));
  // A digit straight after a backreference would be read as part of its number.
  return /^\d/.test(moved) && /\\[1-9]\d*$/.test(first) ? `${first}[${moved[0]}]${moved.slice(1)}` : first + moved;
}
