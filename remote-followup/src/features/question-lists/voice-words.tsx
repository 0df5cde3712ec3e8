import type { QuestionItem } from '@hearthline/shared-api/followup';
import { StatusBadge, Text } from '@hearthline/shared-ui';

export function VoiceWords({ item }: { item: QuestionItem }) {
  if (!item.ContentId) return item.VoiceContent;
  return (
    <>
      {item.VoiceContent || <StatusBadge tone="warning">Not in the library</StatusBadge>}
      <Text textStyle="xs" color="fg.muted">
        {item.VoiceContent ? 'From the library' : 'Calls read the SMS content aloud instead.'}
      </Text>
    </>
  );
}
