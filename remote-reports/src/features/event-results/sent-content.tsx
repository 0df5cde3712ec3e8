import { type Channel, type Event, fromBase64 } from '@hearthline/shared-api';
import { Box, Text } from '@hearthline/shared-ui';

/** The words of an e-mail. A parsed document is inert: it runs nothing and loads nothing. */
function textOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const hidden of body.querySelectorAll('style, script')) hidden.remove();
  for (const line of body.querySelectorAll('br, p, div, li, tr, h1, h2, h3')) line.after('\n');
  return body.textContent.trim();
}

export function SentContent({ event, channel }: { event: Event; channel: Channel }) {
  const email = channel === 'Email' ? event.EmailContent : null;
  const text = email ? textOf(fromBase64(email.Content) ?? '') : event[`${channel}Content`]?.Content;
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
            : 'Read aloud on the call'}
      </Text>
      {email && <Text fontWeight="semibold">{email.Subject}</Text>}
      <Text whiteSpace="pre-wrap" maxW="80ch">
        {text}
      </Text>
    </Box>
  );
}
