import type * as v from 'valibot';
import type { Random } from '../common/random.ts';
import type { Assignable, Course, CourseEntry } from './course.ts';
import type { Flag, FlagValues } from './flags.ts';
import type { Line, Pane, Rect } from './frame.ts';
import type { Library } from './library.ts';
import type { OnlineGame } from './online.ts';
import { type Profile, progressOf, withProgress } from './profile.ts';
import { type Outcome, oldestFirst, type Result } from './result.ts';
import type { ScoreSheet } from './score-sheet.ts';
import type { Context, MenuItem, Scene, Screen, ServiceCall, Step } from './screen.ts';

/** What the station needs to list a game. It loads at start-up, so it imports almost nothing of the game. */
export interface GameEntry {
  /** The command, and the `game` of its results. */
  id: string;
  aliases?: readonly string[];
  /** With the hotkey in brackets: `[R]iddles`. */
  menuLabel: string;
  /** Its tab in Scores. */
  tab: string;
  /** One line of at most 52 columns. */
  blurb: string;
  /** Resuming from the station opens the lobby beneath the game, so that Esc leads there. */
  keepsLobby?: boolean;
  /** Its command, and Space at the station, open its lobby, which is given the command's options. */
  startsInLobby?: boolean;
  /** It is a route through the other games, and stands above them at the station. */
  isJourney?: boolean;
  flags: Readonly<Record<string, Flag>>;
  station?: StationNotes;
  online?: {
    /** Its name in rooms. */
    title: string;
    /** Its place among the games of rooms. Where `host` could mean several games, it means the lowest. */
    order: number;
    /** Room options that the solo game lacks, or has in another form. */
    flags?: Readonly<Record<string, Flag>>;
    load(): Promise<OnlineGame>;
  };
  load(): Promise<Game>;
  loadScoreSheet(): Promise<ScoreSheet>;
  courses?: readonly CourseEntry[];
  /** For a game that is no course: what `report` lists for it, and what a homework sets of its packs. */
  syllabus?: CourseEntry<Assignable>;
  /** Makes the game a stop of the Daily Express. */
  dailyStop?: DailyStopEntry;
  /** Lets stations of the Grand Tour be played at this game. */
  tourStop?(): Promise<TourStopMaker>;
}

/** The name of the flag that gives the game a content file, if it takes one. */
export function fileFlagOf({ flags }: GameEntry): string | undefined {
  return Object.keys(flags).find((name) => flags[name]?.type === 'file');
}

/** A course or another syllabus, with the id of the game whose results count towards it. */
export interface GameCourse<Kind extends Assignable = Course> {
  game: string;
  entry: CourseEntry<Kind>;
}

export function coursesIn(games: readonly GameEntry[]): GameCourse[] {
  return games.flatMap(({ id: game, courses = [] }) => courses.map((entry) => ({ game, entry })));
}

/** Courses come first, as almost any pack can be read as one of the other kind. */
export function syllabusesIn(games: readonly GameEntry[]): GameCourse<Assignable>[] {
  return [
    ...coursesIn(games),
    ...games.flatMap(({ id: game, syllabus }) => (syllabus ? { game, entry: syllabus } : [])),
  ];
}

export interface Suspension<State> {
  /** Plain JSON that holds what was dealt and the rule values in force. */
  snapshot(state: State): unknown;
  /** Checks the snapshot against a schema, and throws if it does not fit. */
  restore(snapshot: unknown, context: Context): Step<State>;
  /** How far the game has come, in at most 12 columns: "3 of 5". */
  label(state: State): string;
  /** The values in force, by flag name. A given flag that differs from these asks for another game. */
  options(state: State): object;
  /** What to do with it when these options are asked for, where comparing them with `options` would not do. */
  choiceFor?(state: State, asked: object): 'resume' | 'end' | 'ask';
  /** The results of ending it as it stands. */
  abandon(state: State): Outcome[];
}

export interface ContentReport {
  /** Such as "12 riddles". */
  summary: string;
  warnings: string[];
  /** Lines on how it was read, which are no cause for concern. */
  notes?: string[];
  /** Some of its items are left out or may be misread. The summary counts them. */
  needsMending?: boolean;
  /** Nothing in the file shows that it is meant for this game: it may as well be a table of marks. */
  isGuess?: boolean;
  /** The file as the game reads it. */
  content: unknown;
}

export interface Game<State = unknown, Options = object, Progress = object> {
  /** Gives every field a fallback, so that `{}` is a new player. */
  progress: v.GenericSchema<unknown, Progress>;
  /** The station's menu opens `lobby`. A page may read the player's results in this game, oldest first. */
  pages: { lobby(context: Context): Scene } & Record<
    string,
    (context: Context, results: () => Promise<Result[]>, options?: object) => Scene | Promise<Scene>
  >;
  /** Options that are absent come from the player's progress. Throws an InputError for a bad option or file. */
  start(options: Options, random: Random, context: Context): Step<State>;
  play: Screen<State>;
  /** Nothing while the game goes on; at its end, the results to record, which may be none. */
  outcomes(state: State): Outcome[] | undefined;
  /** What the app shows in place of the game. The context's profile has already learnt from the results. */
  summary(state: State, context: Context): Summary;
  /** Folds a new result into progress: once for each result, whether played here or imported. */
  learn?(progress: Progress, result: Result): Progress;
  /** A game without this is discarded on leaving. */
  suspension?: Suspension<State>;
  /** Reads a content file for `check`, or throws an InputError. */
  check?(path: string, library: Library, options: Options, call: ServiceCall): ContentReport | Promise<ContentReport>;
}

/** Hides a game's own types from the app, which only ever hands its values back to it. */
export function defineGame<State, Options, Progress>(game: Game<State, Options, Progress>): Game {
  return game as unknown as Game;
}

/** What the station knows of a player in one game. It loads at every start, so it must stay small. */
export interface StationNotes {
  /** Where the player stands, in at most 20 columns. Nothing if they have not played. */
  progressText?(context: Context): string | undefined;
  /** The carriages that the player has earned for their train, by their names in `assets/art/station.txt`. */
  carriages?(context: Context): string[];
  /** What follows a game that was started with these flags. Without this, another game with the same flags. */
  next?(last: FlagValues, context: Context): { label: string; options: FlagValues } | undefined;
}

/** The profile once a game has learnt from new results, oldest first. */
export function afterLearning(profile: Profile, gameId: string, game: Game, results: readonly Result[]): Profile {
  const { learn } = game;
  if (!learn) return profile;
  const known = progressOf(profile, gameId, game.progress);
  return withProgress(
    profile,
    gameId,
    results.reduce((progress, result) => learn(progress, result), known),
  );
}

/** As `afterLearning`, for results of several games in any order. */
export function afterLearningAll(
  profile: Profile,
  games: ReadonlyMap<string, Game>,
  results: readonly Result[],
): Profile {
  const inOrder = results.toSorted(oldestFirst);
  return [...games].reduce((learnt, [id, game]) => {
    const own = inOrder.filter((result) => result.game === id);
    return own.length > 0 ? afterLearning(learnt, id, game, own) : learnt;
  }, profile);
}

/** Plays, suspends and ends one stop of a journey. If it cannot be suspended, leaving forfeits the stop. */
export type StopGame<State = unknown> = Pick<Game<State>, 'play' | 'outcomes' | 'suspension'>;

/** A short game with a twist, played at one station of the Grand Tour. */
export interface TourStop<State = unknown> {
  game: StopGame<State>;
  /** The context holds a blank profile. */
  start(random: Random, context: Context): Step<State>;
  /** Takes the last state. Stars are given for the figures. Other players see the remark, so it holds no answer. */
  judge(state: State): { figures: Record<string, number>; remark: string };
}

/** Takes a station's `setup` from `assets/tour/`, whose form is the game's own, and the name of the station's character. */
type TourStopMaker = (setup: unknown, host: string) => TourStop;

/** Hides a game's own types from the Grand Tour. A test plays every station, so a setup is not checked here. */
export function defineTourStop<Setup, State>(make: (setup: Setup, host: string) => TourStop<State>): TourStopMaker {
  return make as unknown as TourStopMaker;
}

/** The most that one stop of the Daily Express is worth. */
export const STOP_POINTS = 250;
/** What a mistake or a hint costs, at every stop. */
export const STOP_PENALTY = 50;
export const GENTLE_SHARE = 0.6;

/** All that may decide what a stop deals, so that everyone gets the same on one date. */
export interface DailySeed {
  /** Such as 2026-03-02. */
  date: string;
  /** Monday is 0. */
  weekday: number;
  random: Random;
  /** A fixed shuffle that moves on by one place a day, so that no item is first twice until all have been. */
  rotate<Item>(items: readonly Item[]): Item[];
}

export interface StopScore {
  /** Rounded afterwards, and kept between 0 and `STOP_POINTS`. */
  points: number;
  /** One or two sentences on how it went. */
  remark: string;
}

/** A short game that is played as one stop of the Daily Express. */
export interface DailyStop<Details = object> {
  game: StopGame;
  /** Its name on the route map, in at most 12 columns. */
  station: string;
  /** For a list of the stops: "a short race". */
  summary: string;
  /** A sentence to add to the rules of the Daily Express. */
  rule?: string;
  /** When leaving forfeits the stop, if "in mid-game" does not fit. */
  forfeitsWhen?: string;
  task(seed: DailySeed): string;
  /** How the points are earned. */
  scoring: string;
  /** The context holds a blank profile. */
  start(seed: DailySeed, context: Context): Step<unknown>;
  /** An easier task for a beginner, worth `GENTLE_SHARE` of the points, on the dates that have one. */
  gentler?: {
    isOffered(seed: DailySeed): boolean;
    /** Whether this player is new enough to be asked before they are dealt the usual task. */
    suits(profile: Profile): boolean;
    start(seed: DailySeed, context: Context): Step<unknown>;
  };
  /** What to tell someone who skips the stop after seeing its task. */
  afterSkip?(state: unknown): string;
  /** Takes the game's first outcome and its last state. */
  score(outcome: Outcome<Details>, state: unknown): StopScore;
  /** The fewest points that a success earns, where a failure can earn some too. */
  passMark?: number;
}

/** What is known of a stop without loading its game. */
export interface DailyStopEntry {
  /** Its name on the ticket and in Scores, in at most 7 columns. */
  title: string;
  /** Stops are played from the lowest to the highest. */
  position: number;
  load(): Promise<DailyStop>;
}

/** Hides the type of a game's details from the Daily Express, which only ever hands them back to it. */
export function defineDailyStop<Details>(stop: DailyStop<Details>): DailyStop {
  return stop as unknown as DailyStop;
}

export interface Picture {
  /** The rows that it needs. It is left out where the rest of the summary would not fit beside it. */
  height: number;
  /** It takes the spare rows too, as a chart does. */
  grows?: boolean;
  /** `shownMs` is how long the summary has been on screen. */
  draw(rect: Rect, shownMs: number): Pane;
  /** For a picture that moves: how soon its next frame is due, or nothing once it is at rest. */
  nextFrameMs?(shownMs: number): number | undefined;
}

export interface Panel {
  /** Without one, it has no box. */
  label?: string;
  /** Without one, it shares the spare columns with the other panels. */
  width?: number;
  /** The player can page through any lines beyond `height`. */
  lines(width: number, height: number): readonly Line[];
}

/** What a game tells when it is over, from the top of the screen down. */
export interface Summary {
  /** The header line. */
  title: Line;
  picture: Picture;
  /** How it went, in a few centred lines. The picture gives way to them, so the app may add lines of its own. */
  headline: readonly Line[];
  /** Takes the whole width, above the other panels. */
  widePanel?: Panel;
  /** Side by side, before the menu of next steps. */
  panels: readonly Panel[];
  /** Enter takes the first, until another is selected. */
  next: readonly MenuItem[];
  /** The next steps are keys in the footer, which leaves the menu's room to the panels. */
  nextInFooter?: boolean;
  help: string[];
  /** The game ended while someone was typing, so the rest of their word must not choose a next step. */
  interruptsTyping: boolean;
  /** Printed on the ordinary screen after the program has closed. */
  farewell?: string;
}
