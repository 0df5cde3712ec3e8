import { Flex, Link } from '@chakra-ui/react';
import type { PortalConfig } from '@hearthline/shared-api/identity';
import { createContext, use } from 'react';

/** The host fills it from the installation's settings. */
export const SupportContactContext = createContext<PortalConfig['signInLinks']>(undefined);

export function SupportContact() {
  const { supportPhone, supportEmail } = use(SupportContactContext) ?? {};
  if (!supportPhone && !supportEmail) return null;
  return (
    <Flex gapX="3" wrap="wrap" justify="center" color="fg.muted" overflowWrap="anywhere">
      <span>Need help?</span>
      {supportPhone && <span>{supportPhone}</span>}
      {supportEmail && (
        <Link href={`mailto:${supportEmail}`} textDecoration="underline">
          {supportEmail}
        </Link>
      )}
    </Flex>
  );
}
