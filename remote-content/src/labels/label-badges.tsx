import type { Label } from '@hearthline/shared-api/content';
import { Badge, Flex, Text } from '@hearthline/shared-ui';

export function LabelBadges({ labels }: { labels: Label[] }) {
  if (labels.length === 0) return null;
  return (
    <Flex gap="1" wrap="wrap">
      {labels.map(({ EntityLabelId, Name }) => (
        <Badge key={EntityLabelId} maxW="10rem" title={Name}>
          <Text truncate>{Name}</Text>
        </Badge>
      ))}
    </Flex>
  );
}
