import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LoadError } from '../feedback/load-error';
import { ErrorPage } from './error-page';
import { type Load, useLoadFailure } from './load';
import { PageHeader, type PageHeaderProps } from './page-header';

const FREE_HEIGHT = 'max(26rem, 100dvh - var(--shell-top, 0px) - var(--shell-bottom, 0px))';

interface PageProps extends PageHeaderProps {
  /**
   * The page's main load. When it fails with nothing to show, a 403, 404 or 5xx gives its error page and
   * anything else offers Retry. A failed refresh only toasts.
   */
  load?: Load;
  /** For forms, which read badly at full width. */
  narrow?: boolean;
  /** Takes exactly the height that the shell leaves, for panes that scroll by themselves. */
  fill?: boolean;
  children?: ReactNode;
}

/** A page's header, margins and rhythm. The host supplies `<main>`. */
export function Page({ load, narrow, fill, children, ...header }: PageProps) {
  const failure = useLoadFailure(load);
  const retry = () => load?.mutate();

  if (failure?.status === 403 || failure?.status === 404) return <ErrorPage status={failure.status} />;
  if (failure && failure.status >= 500) return <ErrorPage status={500} onRetry={retry} />;
  return (
    <Stack
      gap="5"
      w="full"
      h={fill ? FREE_HEIGHT : undefined}
      maxW={narrow ? '4xl' : '100rem'}
      mx="auto"
      px={{ base: '4', md: '8' }}
      py={{ base: '4', md: '6' }}
    >
      <PageHeader {...header} />
      {failure ? (
        <Box layerStyle="surface">
          <LoadError error={failure} onRetry={retry} />
        </Box>
      ) : (
        children
      )}
    </Stack>
  );
}
