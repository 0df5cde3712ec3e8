import { chakra, Notice, Text } from '@hearthline/shared-ui';
import { useEffect, useRef } from 'react';
import type { TheirChange } from './merge-edits';

export function ConflictNotice({ changes }: { changes: TheirChange[] }) {
  const frame = useRef<HTMLDivElement>(null);
  // Save is far down the form, and nothing else tells that it did not go through.
  useEffect(() => frame.current?.focus(), [changes]);
  return (
    <chakra.div ref={frame} tabIndex={-1} scrollMarginTop="20">
      <Notice status="warning" title="Not saved yet: someone else changed this profile">
        <Text>The form now has their changes and everything you typed. Check it, then save again.</Text>
        <chakra.ul listStyleType="disc" ps="5" mt="1">
          {changes.map(({ label, theirs, isDisputed }) => (
            <li key={label}>
              {isDisputed
                ? `${label}: they saved ${theirs}. Saving replaces it with yours.`
                : `${label} is now ${theirs}.`}
            </li>
          ))}
        </chakra.ul>
      </Notice>
    </chakra.div>
  );
}
