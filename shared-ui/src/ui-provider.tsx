import { ChakraProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmProvider } from './feedback/confirm';
import { Toasts } from './feedback/toasts';
import { fullSystem } from './theme/full-system';
import './theme/inter.css';

/** The full theme, the toasts and the confirmation dialog, for everything shown after sign-in. */
export function UiProvider({ children }: { children: ReactNode }) {
  return (
    <ChakraProvider value={fullSystem}>
      <ConfirmProvider>{children}</ConfirmProvider>
      <Toasts />
    </ChakraProvider>
  );
}
