import { ChakraProvider, type SystemContext } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmProvider } from './feedback/confirm';
import { Toasts } from './feedback/toasts';
import { fullSystem } from './theme/full-system';
import './theme/inter.css';

interface ThemedUiProps {
  system: SystemContext;
  withoutToasts?: boolean;
  children: ReactNode;
}

export function ThemedUi({ system, withoutToasts, children }: ThemedUiProps) {
  return (
    <ChakraProvider value={system}>
      <ConfirmProvider>{children}</ConfirmProvider>
      {!withoutToasts && <Toasts />}
    </ChakraProvider>
  );
}

/** The full theme, the toasts and the confirmation dialog, for everything shown after sign-in. */
export function UiProvider({ children }: { children: ReactNode }) {
  return <ThemedUi system={fullSystem}>{children}</ThemedUi>;
}
