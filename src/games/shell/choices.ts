export const CHAPTERS = 18;
