import { formatPhone } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';
import { Box, Flex, Stack, Text } from '@hearthline/shared-ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface PhoneFrameProps {
  label: string;
  icon: LucideIcon;
  caption: string;
  children: ReactNode;
}

/** The top of a phone, showing the account's number as its owner would see it. */
export function PhoneFrame({ label, icon: Icon, caption, children }: PhoneFrameProps) {
  const { PhoneNumber } = useActiveSession().info.AccountDetail;
  return (
    <Box
      role="group"
      aria-label={label}
      flex="1 1 15rem"
      maxW="xs"
      minW="0"
      bg="bg"
      borderWidth="6px"
      borderColor="navy.900"
      borderRadius="1.75rem"
      overflow="hidden"
    >
      <Stack align="center" gap="0" pb="2" bg="bg.subtle" borderBottomWidth="1px">
        <Box w="20" h="3" mb="2" bg="navy.900" borderBottomRadius="lg" />
        <Text textStyle="sm" fontWeight="semibold">
          {formatPhone(PhoneNumber)}
        </Text>
        <Flex align="center" gap="1" textStyle="xs" color="fg.muted">
          <Icon size={12} aria-hidden /> {caption}
        </Flex>
      </Stack>
      <Stack gap="2" p="3" pb="5" minH="24" textStyle="sm" overflowWrap="anywhere">
        {children}
      </Stack>
    </Box>
  );
}

export function NothingYet() {
  return (
    <Text m="auto" textStyle="sm" color="fg.muted">
      Nothing here yet
    </Text>
  );
}
