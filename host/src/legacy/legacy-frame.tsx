import { Box, chakra, LoadError } from '@hearthline/shared-ui';
import { FetchingAccount } from './fetching-account';
import type { LegacyView } from './legacy-views';
import { useLegacyAddress } from './use-legacy-address';

const HEIGHT = '768px';

/** All that a page of its own may do, except taking the portal's window away unasked. */
const ALLOWED = [
  'allow-downloads',
  'allow-forms',
  'allow-modals',
  'allow-popups',
  'allow-popups-to-escape-sandbox',
  'allow-same-origin',
  'allow-scripts',
  'allow-top-navigation-by-user-activation',
].join(' ');

export function LegacyFrame({ legacyUrl, view }: { legacyUrl: string; view: LegacyView }) {
  const { address, error, retry } = useLegacyAddress(legacyUrl, `/aspx/${view.key}.aspx?IFrame=true`);
  return (
    <Box layerStyle="surface" overflow="hidden" minH={HEIGHT}>
      {address ? (
        <chakra.iframe
          title={view.label}
          src={address}
          sandbox={ALLOWED}
          display="block"
          w="full"
          h={HEIGHT}
        />
      ) : error ? (
        <LoadError error={error} onRetry={retry} />
      ) : (
        <FetchingAccount />
      )}
    </Box>
  );
}
