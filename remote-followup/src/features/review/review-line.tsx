import type { ReviewItem } from '@hearthline/shared-api/followup';
import { Flex, StatusBadge, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { PhoneCall } from 'lucide-react';
import { ReasonBadges } from '../../calls/call-status';

export function ReviewLine({ item }: { item: ReviewItem }) {
  const { at } = useAccountTime();
  return (
    <>
      <Flex as="span" w="full" justify="space-between" gapX="2" wrap="wrap">
        <Text as="span" fontWeight="semibold">
          {item.FirstName} {item.LastName}
        </Text>
        <Text as="span" color="fg.muted">
          Waiting {at(item.WaitingSinceUtc).fromNow(true)}
        </Text>
      </Flex>
      <Flex as="span" gap="1.5" wrap="wrap">
        <ReasonBadges reasons={item.Reasons} />
        {item.Reasons.length === 0 && (
          <StatusBadge tone="info" icon={PhoneCall}>
            Manual call is due
          </StatusBadge>
        )}
      </Flex>
      {item.FlaggedAnswers.map(({ Question, Answer }, index) => (
        <span key={index}>
          {Question} <b>{Answer}</b>
        </span>
      ))}
    </>
  );
}
