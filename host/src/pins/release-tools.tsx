import { useGate } from '@hearthline/shared-auth';
import { Box, chakra, type SystemStyleObject } from '@hearthline/shared-ui';
import { ChevronDown, Package, Pin } from 'lucide-react';
import { useRelease, useRunningVersions } from '../release/release-store';
import { useMayPin } from './pins';
import { setPinPanelOpen } from './use-pin-panel';
import { VersionList } from './version-list';

function BuildInfo({ row }: { row: SystemStyleObject }) {
  return (
    <chakra.details
      onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}
      css={{ '&[open] summary svg:last-of-type': { rotate: '180deg' } }}
    >
      <chakra.summary css={row}>
        <Package size={18} aria-hidden />
        <Box as="span" flex="1">
          Build info
        </Box>
        <ChevronDown size={16} aria-hidden />
      </chakra.summary>
      <VersionList
        aria-label="Running versions"
        versions={useRunningVersions()}
        px="3"
        py="1"
        fontSize="xs"
      />
    </chakra.details>
  );
}

/** For the navigation, whose `row` style they take: QA's way into the panel, and Super's build info. */
export function ReleaseTools({ row, onChoose }: { row: SystemStyleObject; onChoose?: () => void }) {
  const mayPin = useMayPin(useRelease());
  const isSuper = useGate({ role: 'Super' });
  if (!mayPin && !isSuper) return null;
  return (
    <Box mt="auto">
      {mayPin && (
        <chakra.button
          type="button"
          css={row}
          onClick={() => {
            onChoose?.();
            setPinPanelOpen(true);
          }}
        >
          <Pin size={18} aria-hidden /> Pin versions
        </chakra.button>
      )}
      {isSuper && <BuildInfo row={row} />}
    </Box>
  );
}
