export type VoiceLang = 'en' | 'tr';

export interface SpeakRequest {
  text: string;
  lang: VoiceLang;
  /** The player's own speaking command, or '' for the built-in one. */
  command: string;
}

export interface SpeakReply {
  problem?: string;
}

export interface ListenRequest {
  lang: VoiceLang;
  /** The answers that would be accepted, as displayed, most familiar first. May be tens of thousands. */
  legal: readonly string[];
  /** Other words of the list, most familiar first, so that a wrong word is heard as itself. May be empty. */
  decoys: readonly string[];
  /** The player's own recognising command, or '' for the built-in one. */
  command: string;
}

export interface ListenReply {
  /** Best first, at most five, as displayed. A guess need not be a legal answer. */
  guesses: string[];
  problem?: string;
  /** True when trying again cannot help. */
  unavailable?: boolean;
}

export interface VoiceSettings {
  lang: VoiceLang;
  speakCommand: string;
  recogniseCommand: string;
}

export interface VoiceCheck {
  part: 'speaking' | 'recording' | 'recognising';
  ok: boolean;
  /** What is used, or what to install on this platform. */
  detail: string;
}
