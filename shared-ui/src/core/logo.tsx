import { Flex, type FlexProps } from '@chakra-ui/react';

/** The mark and the name. The name takes the surrounding color, and both scale with `fontSize`. */
export function Logo(props: FlexProps) {
  return (
    <Flex
      as="span"
      align="center"
      gap="0.5em"
      fontSize="lg"
      fontWeight="semibold"
      letterSpacing="-0.02em"
      {...props}
    >
      <svg viewBox="0 0 32 32" style={{ width: '1.7em', height: '1.7em', flexShrink: 0 }} aria-hidden>
        <rect width="32" height="32" rx="8" fill="#0F4CDB" />
        <path d="M16 6 7 13.2V21a2 2 0 0 0 2 2h2v4l5-4h7a2 2 0 0 0 2-2v-7.8Z" fill="#fff" />
        <path d="M16 12c2 2 3.2 3.5 3.2 5.2a3.2 3.2 0 0 1-6.4 0c0-1.7 1.2-3.2 3.2-5.2Z" fill="#E39C24" />
      </svg>
      Hearthline
    </Flex>
  );
}
