import type { Label } from '@hearthline/shared-api';
import { Badge, Flex } from '@hearthline/shared-ui';

export function LabelBadges({ labels }: { labels: Label[] }) {
  if (labels.length === 0) return null;
  return (
    <Flex gap="1" wrap="wrap">
      {labels.map(({ EntityLabelId, Name }) => (
        <Badge key={EntityLabelId} whiteSpace="normal" overflowWrap="anywhere">
          {Name}
        </Badge>
      ))}
    </Flex>
  );
}
