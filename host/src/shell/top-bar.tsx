import { Slot } from '@hearthline/platform';
import { useActiveSession } from '@hearthline/shared-auth';
import { Box, Button, CloseButton, Flex, HStack, Logo, Text } from '@hearthline/shared-ui';
import { Sparkles } from 'lucide-react';
import { useNewerRelease } from '../release/use-newer-release';
import { Search } from '../search/search';

function NewVersion({ onDismiss }: { onDismiss: () => void }) {
  return (
    <HStack gap="2" textStyle="sm" color="fg.muted">
      <Sparkles size={16} aria-hidden />
      <Text flex="1">A new version is ready.</Text>
      <Button size="xs" variant="ghost" color="brand.700" textStyle="sm" onClick={() => location.reload()}>
        Reload
      </Button>
      <CloseButton size="xs" aria-label="Dismiss the notice of a new version" onClick={onDismiss} />
    </HStack>
  );
}

/** One tree at every width, so that turning a tablet never closes an action's dialog. */
export function TopBar({ isWide, hasActions }: { isWide: boolean; hasActions: boolean }) {
  const { user } = useActiveSession();
  const newer = useNewerRelease();

  return (
    <Flex
      role={isWide ? 'region' : 'banner'}
      aria-label={isWide ? 'Top bar' : undefined}
      direction={isWide ? 'row' : 'column'}
      justify="space-between"
      align={isWide ? 'center' : 'stretch'}
      px={isWide ? '8' : '0'}
      bg="bg"
      borderBottomWidth={isWide ? '1px' : '0'}
    >
      <HStack
        flex={isWide ? '1' : undefined}
        minH="12"
        px={isWide ? '0' : '4'}
        py={isWide ? '0' : '1.5'}
        gapX="3"
        gapY="1.5"
        wrap="wrap"
        justify="flex-end"
        bg={isWide ? undefined : 'nav.bg'}
      >
        {!isWide && (
          <>
            {/* On a phone only the mark shows, which leaves room for the community's name. */}
            <Logo fontSize="md" color="white" flexShrink="0" smDown={{ w: '1.7em', overflow: 'hidden' }} />
            <Text
              flex="1 1 4rem"
              w="0"
              sm={{ textAlign: 'end' }}
              textStyle="sm"
              fontWeight="medium"
              color="nav.fg"
              truncate
            >
              {user.ActiveAccountName}
            </Text>
          </>
        )}
        {hasActions && <Search compact={!isWide} />}
        {hasActions && <Slot id="header-action@1" props={{ compact: !isWide }} />}
      </HStack>
      <div aria-live="polite">
        {newer.isReady && (
          <Box ps="4" pe={isWide ? '0' : '4'} py="1" borderBottomWidth={isWide ? '0' : '1px'}>
            <NewVersion onDismiss={newer.dismiss} />
          </Box>
        )}
      </div>
    </Flex>
  );
}
