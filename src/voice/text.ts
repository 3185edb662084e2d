import { stripVTControlCharacters } from 'node:util';
import type { VoiceLang } from '../core/ports.ts';

/** Keeps only what can be said aloud: nothing that reads as an option, `[[phonemes]]`, markup or code. */
export function sayable(text: string, maxLength: number): string {
  const words = text
    .slice(0, 1000)
    .normalize('NFC')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*/gu);
  return cut((words ?? []).join(' '), maxLength);
}

/** Outside text as one harmless line. */
export function oneLine(text: string, maxLength: number): string {
  return cut(stripVTControlCharacters(text.slice(0, 1000)).replace(/[\p{C}\s]+/gu, ' '), maxLength);
}

function cut(text: string, maxLength: number): string {
  return [...text.trim()].slice(0, maxLength).join('').trim();
}

/** The lower-case words of a name. English drops accents; in Turkish they make different letters. */
export function wordsOf(text: string, lang: VoiceLang): string[] {
  const lower =
    lang === 'tr'
      ? text.normalize('NFC').toLocaleLowerCase('tr')
      : text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');
  return lower.replace(/['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? [];
}
