import type { QuestionItem } from '@hearthline/shared-api/followup';
import { Box, Button, Section, SimpleGrid } from '@hearthline/shared-ui';
import { Pencil } from 'lucide-react';
import { VoiceWords } from './voice-words';

/** The greeting or the farewell. */
export function MessageCard({ item, onEdit }: { item: QuestionItem; onEdit: () => void }) {
  const parts = { 'Voice Content': <VoiceWords item={item} />, 'SMS Content': item.SMSContent };
  return (
    <Section
      title={item.ContentType}
      actions={
        <Button size="sm" variant="ghost" aria-label={`Edit ${item.ContentType}`} onClick={onEdit}>
          <Pencil aria-hidden /> Edit
        </Button>
      }
    >
      <SimpleGrid as="dl" columns={{ base: 1, md: 2 }} gap="4" textStyle="sm">
        {Object.entries(parts).map(([name, words]) => (
          <div key={name}>
            <Box as="dt" color="fg.muted" fontWeight="medium">
              {name}
            </Box>
            <Box as="dd" whiteSpace="pre-line" overflowWrap="anywhere">
              {words}
            </Box>
          </div>
        ))}
      </SimpleGrid>
    </Section>
  );
}
