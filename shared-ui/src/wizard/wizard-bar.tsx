import { Flex, type FlexProps } from '@chakra-ui/react';

/** Holds a wizard's buttons, and stays in view on a wide screen. */
export function WizardBar(props: FlexProps) {
  return (
    <Flex
      layerStyle="surface"
      p="3"
      gap="2"
      align="center"
      wrap="wrap"
      md={{ position: 'sticky', bottom: 'var(--shell-bottom, 0px)', zIndex: 'docked' }}
      {...props}
    />
  );
}
