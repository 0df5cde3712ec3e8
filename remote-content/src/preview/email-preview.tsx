import type { ContentDraft } from '@hearthline/shared-api/content';
import { Box, chakra, Flex, Stack, Text } from '@hearthline/shared-ui';
import { Paperclip } from 'lucide-react';
import { NothingYet } from './phone-frame';

const HEAD =
  '<!doctype html><meta charset="utf-8"><base target="_blank">' +
  '<style>body{margin:16px;font:14px/1.5 Arial,sans-serif;overflow-wrap:anywhere}img{max-width:100%;height:auto}</style>';

interface EmailPreviewProps {
  email: ContentDraft['EmailContent'];
  subject: string;
  html: string;
}

export function EmailPreview({ email, subject, html }: EmailPreviewProps) {
  return (
    <Box
      role="group"
      aria-label="Email preview"
      flex="1 1 100%"
      minW="0"
      bg="bg"
      borderWidth="1px"
      borderColor="border.emphasized"
      borderRadius="l3"
      overflow="hidden"
      overflowWrap="anywhere"
    >
      <Stack gap="0.5" px="4" py="3" bg="bg.subtle" borderBottomWidth="1px">
        <Text dir="auto" fontWeight="semibold" color={subject ? undefined : 'fg.muted'}>
          {subject || 'No subject'}
        </Text>
        <Text textStyle="xs" color="fg.muted">
          From: {email.Display} &lt;{email.From}&gt;
        </Text>
        <Text textStyle="xs" color="fg.muted">
          Reply to: {email.ReplyTo}
        </Text>
      </Stack>
      {html ? (
        // No script runs in it, and it has no origin. The key keeps each new wording out of the Back button's history.
        <chakra.iframe
          key={html}
          title="Preview of the email"
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          srcDoc={HEAD + html}
          w="full"
          h="xs"
        />
      ) : (
        <Flex h="24">
          <NothingYet />
        </Flex>
      )}
      {email.Attachments.length > 0 && (
        <Flex gap="2" wrap="wrap" px="4" py="3" borderTopWidth="1px">
          {email.Attachments.map(({ FileName }) => (
            <Flex
              key={FileName}
              align="center"
              gap="1"
              px="2"
              py="1"
              textStyle="xs"
              bg="bg.muted"
              borderRadius="l2"
            >
              <Paperclip size={12} aria-hidden /> {FileName}
            </Flex>
          ))}
        </Flex>
      )}
    </Box>
  );
}
