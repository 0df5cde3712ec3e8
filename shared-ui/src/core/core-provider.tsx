import { ChakraProvider } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { createCoreSystem } from '../theme/core-system';
import '../theme/inter.css';

/** The slim theme, for pages shown before sign-in. */
export function CoreProvider({ children }: { children: ReactNode }) {
  const [system] = useState(createCoreSystem);
  return <ChakraProvider value={system}>{children}</ChakraProvider>;
}
