import { Box, chakra, Stack, Text } from '@chakra-ui/react';
import { CHANNEL_MESSAGES, type Forecast } from '@hearthline/shared-api';
import { counted } from './forecast-words';

/** Who gets nothing and why, then how many miss each channel. */
export function LeftOut({ forecast: { Skipped, Unreachable, UnreachableCount } }: { forecast: Forecast }) {
  if (Skipped.length === 0) return null;
  const unnamed = UnreachableCount - Unreachable.length;
  return (
    <details>
      <chakra.summary
        w="fit-content"
        py="0.5"
        cursor="pointer"
        fontWeight="medium"
        color={UnreachableCount > 0 ? 'orange.fg' : 'brand.700'}
        focusRing="outside"
      >
        {UnreachableCount > 0
          ? `${counted(UnreachableCount, 'person', 'people')} cannot be reached`
          : 'Some people do not get it by every channel'}
      </chakra.summary>
      <Stack
        role="group"
        aria-label="Who is left out"
        tabIndex={0}
        gap="2"
        mt="1"
        p="3"
        maxH="min(11rem, 25dvh)"
        overflowY="auto"
        bg="bg.subtle"
        borderWidth="1px"
        borderRadius="l2"
      >
        {Unreachable.length > 0 && (
          <ul>
            {Unreachable.map(({ ProfileId, FirstName, LastName, Reasons }) => (
              <li key={ProfileId}>
                <Text as="span" fontWeight="medium" color="fg">
                  {FirstName} {LastName}:
                </Text>{' '}
                {Reasons.join(' · ')}
              </li>
            ))}
            {unnamed > 0 && <li>and {unnamed.toLocaleString('en-US')} more</li>}
          </ul>
        )}
        <Box as="ul">
          {Skipped.map(({ Channel, Reason, Count }) => (
            <li key={Channel + Reason}>
              {CHANNEL_MESSAGES[Channel]} skip {counted(Count, 'person', 'people')}: {Reason}
            </li>
          ))}
        </Box>
      </Stack>
    </details>
  );
}
