import { fromBase64 } from '@hearthline/shared-api';
import type { Channel, Event } from '@hearthline/shared-api/events';
import { Badge, Box, DownloadButton, Flex, Text } from '@hearthline/shared-ui';

/** The words of an e-mail. A parsed document is inert: it runs nothing and loads nothing. */
function textOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const hidden of body.querySelectorAll('style, script')) hidden.remove();
  for (const line of body.querySelectorAll('br, p, div, li, tr, h1, h2, h3')) line.after('\n');
  return body.textContent.trim();
}

const HEARD = {
  Broadcast: 'on the call',
  None: 'on the call',
  OnDemand: 'to those who ring the On Demand line',
  Both: 'on the call, and to those who ring the On Demand line',
};

interface SentContentProps {
  event: Event;
  channel: Channel;
  /** With them, each answer shows how many chose it. */
  keypresses?: Record<string, number>;
}

export function SentContent({ event, channel, keypresses }: SentContentProps) {
  const voice = channel === 'Voice' ? event.VoiceContent : null;
  const email = channel === 'Email' ? event.EmailContent : null;
  const text = email ? textOf(fromBase64(email.Content) ?? '') : event[`${channel}Content`]?.Content;
  const files = voice?.VoiceRecording ? [voice.VoiceRecording] : (email?.Attachments ?? []);
  const answers = voice?.SurveyResponses ?? [];
  return (
    <Box
      as="section"
      aria-label="Message Content"
      layerStyle="surface"
      px="4"
      py="3"
      textStyle="sm"
      overflowWrap="anywhere"
    >
      <Text textStyle="xs" color="fg.muted" mb="1">
        {email
          ? `E-mail from ${email.Display} <${email.From}>`
          : channel === 'SMS'
            ? 'Text message'
            : `${voice?.VoiceRecording ? 'Recording played' : 'Read aloud'} ${HEARD[event.VoiceMessageType]}`}
      </Text>
      {email && <Text fontWeight="semibold">{email.Subject}</Text>}
      <Text whiteSpace="pre-wrap" maxW="80ch">
        {text}
      </Text>
      {files.length > 0 && (
        <Flex mt="2" gap="2" wrap="wrap">
          {files.map((file) => (
            <DownloadButton key={file.FileName} file={file} />
          ))}
        </Flex>
      )}
      {answers.length > 0 && (
        <Flex as="ul" aria-label="Answers" mt="3" gapX="5" gapY="1" wrap="wrap">
          {answers.map(({ Keypress, Response }) => (
            <li key={Keypress}>
              Press {Keypress} for {Response}{' '}
              {keypresses && <Badge>{keypresses[Keypress] ?? 0} chose this</Badge>}
            </li>
          ))}
        </Flex>
      )}
    </Box>
  );
}
