import type { Release } from '@hearthline/platform/release';
import { formatPins, LEFT_OUT } from '@hearthline/shared-api/releases';
import { Button, Flex, Input, Text, toast } from '@hearthline/shared-ui';
import { Link2, Pin } from 'lucide-react';
import { useState } from 'react';
import { useRunningVersions } from '../release/release-store';
import { useApplyPins } from './use-apply-pins';

export default function PinBanner({ pins }: { pins: NonNullable<Release['pins']> }) {
  const running = useRunningVersions();
  const { apply, isApplying } = useApplyPins();
  const [uncopiedLink, setUncopiedLink] = useState<string>();
  const isOwn = pins.by === 'user';

  async function copyLink() {
    // Every version is named, since what is not pinned may differ for the next person.
    const { origin, pathname, search } = location;
    const link = `${origin}${pathname}${search ? `${search}&` : '?'}pins=${formatPins({ ...pins.versions, ...running })}`;
    try {
      await navigator.clipboard.writeText(link);
      toast.success('The link to these versions is copied.');
    } catch {
      // Browsers offer no clipboard over plain http.
      setUncopiedLink(link);
    }
  }

  return (
    <Flex
      as="section"
      aria-label="Pinned versions"
      align="center"
      wrap="wrap"
      gapX="4"
      gapY="2"
      px={{ base: '4', md: '8' }}
      py="2"
      textStyle="sm"
      bg="orange.100"
      color="orange.900"
      borderBottomWidth="1px"
      borderColor="orange.300"
    >
      <Flex flex="1 1 16rem" gap="2" minW="0">
        <Pin size={16} style={{ flexShrink: 0, marginTop: 2 }} aria-hidden />
        <Text overflowWrap="anywhere">
          <Text as="strong" fontWeight="semibold">
            {isOwn ? 'Pinned for you:' : 'Pinned for everyone on this installation:'}
          </Text>{' '}
          {Object.entries(pins.versions)
            .map(([name, version]) => `${name} ${version === LEFT_OUT ? 'left out' : version}`)
            .sort()
            .join(', ')}
        </Text>
      </Flex>
      <Flex gap="2">
        <Button size="xs" variant="outline" bg="bg" onClick={copyLink}>
          <Link2 aria-hidden /> Copy link
        </Button>
        {isOwn && (
          <Button size="xs" variant="outline" bg="bg" loading={isApplying} onClick={() => apply({})}>
            Reset
          </Button>
        )}
      </Flex>
      {uncopiedLink && (
        <Input
          aria-label="Link to these versions"
          size="sm"
          bg="bg"
          readOnly
          autoFocus
          value={uncopiedLink}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Flex>
  );
}
