import {
  choicesOf,
  CONFIRMATION,
  type EventType,
  isAutomatic,
  isLifeDate,
  type NewEvent,
  type Question,
  replyInstructions,
  type VoiceMessageType,
} from '@hearthline/shared-api/events';
import type { AccountTx } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { channelsOf, checkContent, readLabels } from '../content';
import { readAccount } from '../identity';
import { assertRecipientsExist } from '../people';
import { automaticOf } from './automatic/automatic-of';
import type { Sendable } from './details';
import { withEveryChannel } from './emergency-content';
import type { Automatic, EventContent, StoredEvent } from './tables';

/** What a carrier takes, less some room for merging. */
const LONGEST_TEXT = 1400;

function questionOf(event: NewEvent): Question | null {
  if (event.EventType === 'SimpleSurvey') return { choices: choicesOf(event) };
  return event.IsEmergency && event.AsksToConfirm ? CONFIRMATION : null;
}

export function asking(content: EventContent, question: Question | null): EventContent {
  if (!question) return content;
  const { SMSContent: sms, VoiceContent: voice } = content;
  if (sms && sms.Content.length + replyInstructions(question).length > LONGEST_TEXT)
    throw badRequest(
      'The question and its answers are too long for a text. Shorten the answers.',
      'SurveyResponses',
    );
  return { ...content, VoiceContent: voice && { ...voice, SurveyResponses: question.choices } };
}

function voiceTypeOf(
  { VoiceMessageType: given, IsEmergency }: NewEvent,
  content: EventContent,
): VoiceMessageType {
  if (!content.VoiceContent) return 'None';
  if (given === 'OnDemand' && IsEmergency) return 'Both';
  return !given || given === 'None' ? 'Broadcast' : given;
}

function typeOf(event: NewEvent, automatic: Automatic | null): EventType {
  if (automatic) return isLifeDate(automatic.date) ? 'lifedate' : 'compliance';
  return event.EventType === 'SimpleSurvey' ? 'SimpleSurvey' : 'Announcements';
}

/** Checks all that an event needs of the account, and works out what it says. Nothing is stored. */
export async function prepareMessage(tx: AccountTx, event: NewEvent, earlier?: StoredEvent) {
  const account = await readAccount(tx);
  const automatic = isAutomatic(event.EventType) ? automaticOf(event, account, earlier?.automatic) : null;
  const profileIds = automatic ? [] : [...new Set(event.ProfileIds)];
  const groupIds = [...new Set(event.GroupIds)];
  await assertRecipientsExist(tx, { groupIds, profileIds });
  const written = await checkContent(tx, event, account);
  const { content, derived } = event.IsEmergency
    ? withEveryChannel(written, event, account)
    : { content: written, derived: [] };
  const question = questionOf(event);
  const labelIds = (await readLabels(tx)).map(({ EntityLabelId }) => EntityLabelId);
  const sendable: Sendable = {
    name: event.Name,
    description: event.Description,
    location: event.Location,
    category: event.Category || 'Activity',
    label_ids: labelIds.filter((id) => event.Labels.some(({ EntityLabelId }) => EntityLabelId === id)),
    automatic,
    group_ids: groupIds,
    profile_ids: profileIds,
    includes_families: !automatic && event.IncludeFamilies,
    source_language: event.SourceLanguage,
    channels: channelsOf(content),
    voice_message_type: voiceTypeOf(event, content),
    question,
    is_emergency: event.IsEmergency,
    ignores_quiet_hours: event.IgnoresQuietHours,
    content: asking(content, question),
  };
  return { account, sendable, derived, eventType: typeOf(event, automatic) };
}
