import { CHANNEL_MESSAGES } from '@hearthline/shared-api/delivery';
import type { Channel, Forecast } from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';
import { Box, chakra, CHANNEL_ICONS, HStack, Text } from '@hearthline/shared-ui';
import { contentOf, type MessageValues } from '../values/message-values';
import { wordsOfMail } from '../values/plain-words';

function writtenFor(channel: Channel, values: MessageValues): string | undefined {
  const { SMSContent: sms, VoiceContent: voice, EmailContent: email } = contentOf(values);
  if (channel === 'SMS') return sms?.Content;
  if (channel === 'Voice') return voice?.VoiceType === 'Recording' ? 'Your recording' : voice?.Content;
  if (!email) return undefined;
  const files = email.Attachments.map(({ FileName }) => `Attached: ${FileName}`);
  return [`Subject: ${email.Subject}`, ...files, wordsOfMail(email)].join('\n');
}

function remarkOn(channel: Channel, { VoiceMessageType, IsEmergency }: MessageValues): string | undefined {
  if (channel !== 'Voice' || !['OnDemand', 'Both'].includes(VoiceMessageType)) return undefined;
  const isCalled = IsEmergency || VoiceMessageType === 'Both';
  return isCalled ? ', and the On Demand line' : ': none, only the On Demand line';
}

/** What each channel will say. An emergency has every channel, and its forecast has the words that are made for it. */
export function ChannelWords({ values, forecast }: { values: MessageValues; forecast?: Forecast }) {
  const { CommunityName } = useActiveSession().info.AccountDetail;
  const named = (words = '') => words.replaceAll('$$CommunityName$$', (field) => CommunityName || field);
  return (
    <Box
      as="ul"
      borderWidth="1px"
      borderRadius="l2"
      divideY="1px"
      textStyle="sm"
      _empty={{ display: 'none' }}
    >
      {(Object.keys(CHANNEL_ICONS) as Channel[]).map((channel) => {
        const Icon = CHANNEL_ICONS[channel];
        const derived = forecast?.Derived.find(({ Channel }) => Channel === channel)?.Text;
        const written = derived ? undefined : writtenFor(channel, values);
        const added = forecast?.Added.find(({ Channel }) => Channel === channel);
        if (written === undefined && !values.IsEmergency) return null;
        return (
          <Box as="li" key={channel} px="3" py="2">
            <HStack gap="1.5" textStyle="xs" color="fg.muted">
              <Icon size={14} aria-hidden />
              {CHANNEL_MESSAGES[channel]}
              {written === undefined ? ', made from what you wrote' : remarkOn(channel, values)}
            </HStack>
            <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
              <chakra.span color="fg.muted">{added?.Opening}</chakra.span>
              <span>{named(derived ?? written)}</span>
              <chakra.span color="fg.muted">{added?.Closing}</chakra.span>
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}
