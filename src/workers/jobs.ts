import type { MatchReply, MatchRequest } from '../games/regex/matching.ts';
import type { ScanReply, ScanRequest } from '../games/regex/sandbox/scan.ts';

export type Request = MatchRequest | ScanRequest;
export type Reply = MatchReply | ScanReply;

/** What goes to the child. A scan's text is left out when the child has it from the scan before. */
export type Message = MatchRequest | (Omit<ScanRequest, 'text'> & { text?: string });
