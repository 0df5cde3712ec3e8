// What later modules register, so that texts and calls reach them.
import type { LinePurpose } from '@hearthline/shared-api/administration';
import type { Choice } from '@hearthline/shared-api/events';
import type { AccountTx, Tx } from '../../core/database/database';
import type { Delivery, Outbox, Purpose } from '../delivery';
import type { CallEvent, Verb } from './calls/verbs';

/** A text that is for a dialogue. */
export interface HeardText {
  /** Our message that it follows. That names the cause, the person, their number, and any `question` with its `topic`. */
  sent: Delivery;
  /** Set when it answers the open question of `sent`. Otherwise it is a remark. */
  choice?: Choice;
  replyId: number;
  /** Empty when only a picture came. */
  body: string;
}

/**
 * An exchange that a module carries on by itself, and whose answers it keeps.
 *
 * To ask by text, give the planned delivery a `question`. It is open from when it leaves, for 48 hours or until
 * the dialogue closes it, which an answer does not. To talk by phone, plan a voice delivery with no `call` script.
 */
export interface Dialogue {
  /**
   * Hears the answers to its open questions, and as remarks the texts that answer nothing: while one of its questions
   * is open at that number, for two days after any message of its own, and for 30 if no other module's has followed.
   * Resolves with whether it took the text as an answer. Any other text stays unread in the inbox.
   */
  hearText(tx: AccountTx, text: HeardText, outbox: Outbox): Promise<boolean>;
  /** Takes a call that it made one step on. */
  hearCall(tx: AccountTx, sent: Delivery, event: CallEvent): Promise<Verb[]>;
}

export interface IncomingCall extends CallEvent {
  accountId: number;
  /** The purpose of the number that was dialed. */
  line: LinePurpose;
  /** The same for every step of one call. */
  sid: string;
  /** Empty when the caller withholds it. */
  from: string;
}

/** Its transaction sees every account, since limits on guessing are the installation's. */
export type Line = (tx: Tx, call: IncomingCall) => Promise<Verb[]>;

/** Resolves with undefined when the call is none of its business. */
type CallClaim = (tx: AccountTx, call: IncomingCall) => Promise<Verb[] | undefined>;

export const dialogues = new Map<Purpose, Dialogue>();
export const lines = new Map<LinePurpose, Line>();
export const claims = new Map<LinePurpose, CallClaim>();

/** Gives a dialogue what follows the messages of these purposes. */
export function registerDialogue(purposes: Purpose[], dialogue: Dialogue): void {
  for (const purpose of purposes) dialogues.set(purpose, dialogue);
}

/** Says who answers the calls to a kind of line. */
export const registerLine = (purpose: LinePurpose, line: Line) => void lines.set(purpose, line);

/**
 * Lets a module take some callers on another's line. The claim is asked first at every step, so it must know its own
 * steps by name. To hand a caller over, it redirects to a step that it does not claim.
 */
export const registerCallClaim = (purpose: LinePurpose, claim: CallClaim) => void claims.set(purpose, claim);
