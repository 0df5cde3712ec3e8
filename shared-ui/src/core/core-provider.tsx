import { ChakraProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { coreSystem } from '../theme/core-system';
import '../theme/inter.css';

/** The slim theme, for pages shown before sign-in. */
export function CoreProvider({ children }: { children: ReactNode }) {
  return <ChakraProvider value={coreSystem}>{children}</ChakraProvider>;
}
