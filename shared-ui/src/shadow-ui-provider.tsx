import { EnvironmentProvider } from '@chakra-ui/react';
import { type ReactNode, useCallback } from 'react';
import { createFullSystem } from './theme/full-system';
import { ThemedUi } from './ui-provider';

const shadowSystem = createFullSystem({
  cssVarsRoot: ':host',
  conditions: { light: ':host &, .light &' },
  globalCss: { ':host': { colorPalette: 'gray' } },
});

// What the outer page sets on the root's element is inherited inside. Only `!important` from within beats its own.
const RESET = `:host {
  all: initial !important;
  display: block !important;
  font: 1rem/1.5 var(--chakra-fonts-body) !important;
  color: var(--chakra-colors-gray-900) !important;
  background: var(--chakra-colors-gray-50) !important;
  -webkit-font-smoothing: antialiased !important;
}`;

interface ShadowUiProps {
  root: ShadowRoot;
  withoutToasts?: boolean;
  children: ReactNode;
}

/** `UiProvider` for a shadow root. Dialogs, menus and toasts open inside that root. */
export function ShadowUiProvider({ root, withoutToasts, children }: ShadowUiProps) {
  return (
    <EnvironmentProvider value={useCallback(() => root, [root])}>
      <style>{RESET}</style>
      <ThemedUi system={shadowSystem} withoutToasts={withoutToasts}>
        {children}
      </ThemedUi>
    </EnvironmentProvider>
  );
}
