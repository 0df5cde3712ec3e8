import type { PortalConfig } from '@hearthline/shared-api/identity';
import { Box, Button, Flex, Link, Stack, Text } from '@hearthline/shared-ui/core';
import { Gift, Smartphone } from 'lucide-react';

const outside = { target: '_blank', rel: 'noreferrer' };

/** Whatever the installation has not configured is left out. */
export function SupportBox({ links = {} }: { links: PortalConfig['signInLinks'] }) {
  const { supportPhone, supportEmail, privacyUrl, appStoreUrl, playStoreUrl, referralUrl } = links;
  if (!Object.values(links).some(Boolean)) return null;
  const stores = [
    { label: 'App Store', href: appStoreUrl },
    { label: 'Google Play', href: playStoreUrl },
  ].filter(({ href }) => href);
  // An extension is not dialled.
  const dialled = supportPhone?.split(/[a-z]/i)[0]?.replace(/[^\d+]/g, '');

  return (
    <Stack gap="4" pt="6" borderTopWidth="1px" textStyle="sm">
      {(supportPhone || supportEmail || privacyUrl) && (
        <Box>
          {(supportPhone || supportEmail) && <Text fontWeight="semibold">Need help?</Text>}
          <Flex gapX="4" wrap="wrap" css={{ '& a': { minH: '7', overflowWrap: 'anywhere' } }}>
            {supportPhone && <Link href={`tel:${dialled}`}>{supportPhone}</Link>}
            {supportEmail && <Link href={`mailto:${supportEmail}`}>{supportEmail}</Link>}
            {privacyUrl && (
              <Link href={privacyUrl} {...outside}>
                Privacy Policy
              </Link>
            )}
          </Flex>
        </Box>
      )}
      {stores.length > 0 && (
        <Flex gap="2" wrap="wrap">
          {stores.map(({ label, href }) => (
            <Button key={label} asChild size="sm" variant="outline">
              <a href={href} {...outside}>
                <Smartphone aria-hidden /> {label}
              </a>
            </Button>
          ))}
        </Flex>
      )}
      {referralUrl && (
        <Flex gap="2.5" color="fg.muted">
          <Gift size={18} style={{ flexShrink: 0 }} aria-hidden />
          <Text>
            <Link href={referralUrl} textDecoration="underline" {...outside}>
              Refer a colleague
            </Link>{' '}
            and get a free month when they sign up.
          </Text>
        </Flex>
      )}
    </Stack>
  );
}
