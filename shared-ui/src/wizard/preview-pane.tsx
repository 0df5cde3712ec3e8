import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Stands beside a message's editors, and stays in view on a wide screen. */
export function PreviewPane({ children }: { children: ReactNode }) {
  return (
    <Box
      layerStyle="surface"
      p="4"
      xl={{
        position: 'sticky',
        top: 'calc(var(--shell-top, 0px) + 1rem)',
        maxH: 'calc(100dvh - var(--shell-top, 0px) - 6.5rem)',
        overflowY: 'auto',
      }}
    >
      {children}
    </Box>
  );
}
