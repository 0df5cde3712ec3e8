import { type Channel, CHANNELS } from '@hearthline/shared-api/events';
import type { ResendRequest } from '@hearthline/shared-api/reports';
import { badRequest, conflict } from '../../../core/http/refusal';
import { channelsOf } from '../../content';
import type { Account } from '../../identity';
import { detailsOf, type Sendable } from '../details';
import { withEveryChannel } from '../emergency-content';
import { asking } from '../prepare-event';
import type { Occurrence } from '../read-events';

/** A recording alone has no words from which to make a text or an e-mail. */
export function resendChannelsOf({ status, series, event: { content } }: Occurrence): Channel[] {
  if (status !== 'Started' || series.deleted_at) return [];
  const isWritten = content.SMSContent || content.EmailContent || !content.VoiceContent?.VoiceRecording;
  return isWritten ? [...CHANNELS] : ['Voice'];
}

/** The first send's message for these people and channels, with the words that were made for a channel that it lacked. */
export function sameWords(first: Occurrence, request: ResendRequest, profileIds: string[], account: Account) {
  const { Channels: channels, IgnoresQuietHours } = request;
  const possible = resendChannelsOf(first);
  if (possible.length === 0)
    throw conflict('Only a message that was sent, and not cancelled or deleted, can be sent again.');
  if (channels.some((channel) => !possible.includes(channel)))
    throw badRequest('A recording can only be sent again as a call.', 'Channels');

  const { event } = first;
  const { content: every, derived } = withEveryChannel(
    event.content,
    { Name: event.name, Description: event.description },
    account,
  );
  const email =
    event.content.EmailContent ?? (every.EmailContent && { ...every.EmailContent, Subject: event.name });
  const content = {
    SMSContent: channels.includes('SMS') ? every.SMSContent : null,
    VoiceContent: channels.includes('Voice') ? every.VoiceContent : null,
    EmailContent: channels.includes('Email') ? email : null,
  };
  const sendable: Sendable = {
    ...detailsOf(event),
    name: `${event.name} (sent again)`,
    automatic: null,
    group_ids: [],
    profile_ids: profileIds,
    includes_families: false,
    ignores_quiet_hours: IgnoresQuietHours,
    channels: channelsOf(content),
    voice_message_type: content.VoiceContent ? 'Broadcast' : 'None',
    content: asking(content, event.question),
  };
  return { sendable, derived: derived.filter(({ Channel }) => channels.includes(Channel)) };
}
