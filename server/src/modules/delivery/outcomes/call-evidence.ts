import { SECOND } from '../../../core/clock';
import type { Tx } from '../../../core/database/database';
import type { ProviderReport } from '../../../providers/handover';
import { secondsToSay } from '../../../providers/speech';
import { DETECTION_SILENCE_MS } from '../../../providers/twilio';
import { readRecordingSeconds } from '../../documents';
import { writtenWords } from '../planning/sign-message';
import type { Delivery } from '../tables';

/** Voices differ in pace, and people hang up on the last words. */
const SHARE_TO_HEAR = 0.8;
/** The least that a call spends before its script starts: on a hello, on silence, or on a machine's greeting. */
const SECONDS_BEFORE_SCRIPT = { Answered: 2, Silent: Math.ceil(DETECTION_SILENCE_MS / SECOND), Voicemail: 5 };
/** A dialogue's first words, which ask for the person or leave a number. */
const DIALOGUE_SECONDS = 5;

async function secondsOfMessage(tx: Tx, delivery: Delivery): Promise<number> {
  const { call, opening } = delivery;
  if (!call) return DIALOGUE_SECONDS;
  const message = call.recordingId
    ? await readRecordingSeconds(tx, call.recordingId)
    : secondsToSay(writtenWords(delivery));
  return secondsToSay(opening) + (message ?? Infinity);
}

export function cutShortWords(pickedUpAs: 'Answered' | 'Voicemail', seconds: number | undefined): string {
  const who = pickedUpAs === 'Voicemail' ? 'A machine picked up' : 'It was picked up';
  return seconds === undefined
    ? `${who}, but the carrier did not say for how long.`
    : `${who}, but the call ended after ${seconds} s, before the message was over.`;
}

/**
 * The carrier says only that a call was picked up. It stays Answered or Voicemail if a key was pressed or it lasted
 * about as long as its message. Any other report is returned as it is.
 */
export async function weighEvidence(
  tx: Tx,
  delivery: Delivery,
  report: ProviderReport,
): Promise<ProviderReport> {
  const { status, durationSeconds: seconds } = report;
  if (status !== 'Answered' && status !== 'Voicemail') return report;
  // A slow hello passes for a machine, but no machine presses a key.
  if (delivery.is_key_pressed || delivery.keypress !== null) return { ...report, status: 'Answered' };
  const needed =
    SECONDS_BEFORE_SCRIPT[report.wasSilent ? 'Silent' : status] +
    SHARE_TO_HEAR * (await secondsOfMessage(tx, delivery));
  if (seconds !== undefined && seconds >= needed) return report;
  return { ...report, status: 'NoAnswer', error: cutShortWords(status, seconds) };
}
