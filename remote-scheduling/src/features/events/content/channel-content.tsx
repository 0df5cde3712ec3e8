import { formatPhone, fromBase64 } from '@hearthline/shared-api';
import { type EmailContent, type Event, replyInstructions } from '@hearthline/shared-api/events';
import { chakra, DownloadButton, Flex, Section, Stack, Text } from '@hearthline/shared-ui';
import { Facts } from './facts';
import { Recording } from './recording';

const MAIL_HEAD =
  '<!doctype html><meta charset="utf-8"><base target="_blank">' +
  '<style>body{margin:16px;font:14px/1.5 Arial,sans-serif;overflow-wrap:anywhere}img{max-width:100%;height:auto}</style>';

function Words({ children }: { children: string }) {
  return (
    <Text px="4" py="3" bg="bg.subtle" borderRadius="l2" whiteSpace="pre-wrap" overflowWrap="anywhere">
      {children}
    </Text>
  );
}

function TextMessage({ event }: { event: Event }) {
  const { SMSContent, SurveyResponses: choices, AsksToConfirm: isConfirmation, SourceLanguage } = event;
  if (!SMSContent) return null;
  const ending =
    choices.length > 0 ? `\n${replyInstructions({ choices, isConfirmation }, SourceLanguage)}` : '';
  return (
    <Section title="Text message">
      <Words>{SMSContent.Content + ending}</Words>
    </Section>
  );
}

function Call({ event }: { event: Event }) {
  const { VoiceContent: voice, VoiceMessageType: type, ExpirationTime, SurveyResponses } = event;
  if (!voice) return null;
  const choices = SurveyResponses.length > 0 ? SurveyResponses : voice.SurveyResponses;
  const onLine = `on the On Demand line ${ExpirationTime ? 'until 11:59 PM' : 'for an hour'}`;
  const way =
    type === 'OnDemand'
      ? `Kept ${onLine}. Nobody is called.`
      : type === 'Both'
        ? `Called out, and kept ${onLine}.`
        : undefined;
  return (
    <Section title="Voice message" description={way}>
      <Stack gap="3">
        {voice.VoiceRecording ? <Recording file={voice.VoiceRecording} /> : <Words>{voice.Content}</Words>}
        <Facts
          facts={{
            Keys: choices.map(({ Keypress, Response }) => `${Keypress}: ${Response}`).join('\n'),
            'Transfers to': voice.TransferToPhoneNumber && formatPhone(voice.TransferToPhoneNumber),
          }}
        />
      </Stack>
    </Section>
  );
}

function Mail({ email }: { email: EmailContent }) {
  const html = fromBase64(email.Content) ?? '';
  return (
    <Section title="Email">
      <Stack gap="3">
        <Facts
          facts={{
            Subject: email.Subject,
            From: `${email.Display} <${email.From}>`,
            'Reply to': email.ReplyTo,
          }}
        />
        {/* No script runs in it, and it has no origin. */}
        <chakra.iframe
          key={html}
          title="The email"
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          srcDoc={MAIL_HEAD + html}
          w="full"
          h="sm"
          border="1px solid {colors.border}"
          borderRadius="l2"
        />
        {email.Attachments.length > 0 && (
          <Flex gap="2" wrap="wrap">
            {email.Attachments.map((file) => (
              <DownloadButton key={file.FileName} file={file} />
            ))}
          </Flex>
        )}
      </Stack>
    </Section>
  );
}

export function ChannelContent({ event }: { event: Event }) {
  return (
    <>
      <TextMessage event={event} />
      <Call event={event} />
      {event.EmailContent && <Mail email={event.EmailContent} />}
    </>
  );
}
