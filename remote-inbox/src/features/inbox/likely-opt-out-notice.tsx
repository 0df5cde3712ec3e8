import { type LikelyOptOut, namesOf } from '@hearthline/shared-api/inbox';
import { Flex, Notice, Text } from '@hearthline/shared-ui';
import { LikelyOptOutButtons } from './likely-opt-out-buttons';

interface NoticeProps {
  optOut: LikelyOptOut;
  number: string;
  onSettled: () => void;
}

/** It quotes the words, which may be far up the thread, or in this number's thread with another of our lines. */
export function LikelyOptOutNotice({ optOut, number, onSettled }: NoticeProps) {
  const writers = namesOf(optOut.People ?? []);
  return (
    <Notice status="warning" title="Did they ask to stop texts?" borderRadius="0" borderWidth="1px 0 0">
      <Flex align="flex-end" justify="space-between" wrap="wrap" gap="2">
        <Flex direction="column" flex="1 1 16rem" minW="0">
          <Text lineClamp={2}>
            {writers && `${writers}: `}
            <i>{optOut.IsHidden ? 'Message Hidden' : `“${optOut.MessageContent}”`}</i>
          </Text>
          <Text>Until this is settled, only emergencies and your replies are texted to them.</Text>
        </Flex>
        <LikelyOptOutButtons optOutId={optOut.LikelyOptOutId} number={number} onSettled={onSettled} />
      </Flex>
    </Notice>
  );
}
