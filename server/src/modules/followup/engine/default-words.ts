import { isDefaultWords } from '@hearthline/shared-api/followup';
import { leaveToNurse, type OpenCall } from '../calls/open-call';
import { scriptFor } from '../questions/question-items';

/** Leaves a call to a nurse if it would say a new list's default words on this channel. Resolves with whether it did. */
export async function stopAtDefaultWords(open: OpenCall, channel: 'Voice' | 'SMS'): Promise<boolean> {
  const { tx, call, patient, program } = open;
  const { name, greeting, questions, farewell } =
    call.script ?? (await scriptFor(tx, call.list_id ?? 0, patient, program.community));
  const isUnwritten = [greeting, ...questions, farewell].some(({ sms, voice, recordingId }) =>
    channel === 'SMS' ? isDefaultWords(sms) : !recordingId && isDefaultWords(voice),
  );
  if (isUnwritten)
    await leaveToNurse(
      open,
      `The question list "${name}" still has a default greeting, question or farewell.`,
    );
  return isUnwritten;
}
