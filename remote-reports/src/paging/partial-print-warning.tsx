import { Text } from '@hearthline/shared-ui';

/** The browser's own menu prints only what is on the screen, and that must not pass for everybody. */
export const PartialPrintWarning = () => (
  <Text display="none" _print={{ display: 'block' }} fontWeight="semibold">
    Not everybody is on this printout. For the whole list, use the Print button on the page.
  </Text>
);
