import type { UserType } from '@hearthline/shared-api';
import { Button, chakra, Notice, Text, useController } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useEffect, useRef } from 'react';
import { useTypeLabels } from '../../profile/use-type-labels';
import type { FormControl } from './form-values';
import type { Conflict, TheirChange, Value } from './merge-edits';

const LIST_NAMES = { Groups: 'groups', RelatedProfiles: 'relatives' };

function Change({ control, change }: { control: FormControl; change: TheirChange }) {
  const { path, label, theirs, ours, isDisputed } = change;
  const { field } = useController({ control, name: path });
  const typeLabels = useTypeLabels().labels;
  const { formatDate } = useAccountTime();

  function inWords(value: Value): string {
    if (typeof value === 'boolean') return value ? 'on' : 'off';
    if (!value) return 'nothing';
    if (path.includes('Date') && /^\d{4}-\d\d-\d\d$/.test(value)) return formatDate(value);
    return `“${path === 'UserType' ? typeLabels[value as UserType] : value}”`;
  }

  if (!isDisputed) return <li>{`${label}: they saved ${inWords(theirs)}.`}</li>;
  const hasTheirs = field.value === theirs;
  const offer = hasTheirs ? 'Use mine' : 'Use theirs';
  return (
    <li>
      <span>{`${label}: they saved ${inWords(theirs)}, you typed ${inWords(ours)}. Saving keeps ${hasTheirs ? 'theirs' : 'yours'}.`}</span>
      <Button
        size="2xs"
        variant="outline"
        bg="bg"
        ms="2"
        my="0.5"
        aria-label={`${offer} for ${label}`}
        onClick={() => field.onChange(hasTheirs ? ours : theirs)}
      >
        {offer}
      </Button>
    </li>
  );
}

export function ConflictNotice({ control, conflict }: { control: FormControl; conflict: Conflict }) {
  const frame = useRef<HTMLDivElement>(null);
  // Save is far down the form, and nothing else tells that it did not go through.
  useEffect(() => frame.current?.focus(), [conflict]);
  return (
    <chakra.div ref={frame} tabIndex={-1} scrollMarginTop="20">
      <Notice status="warning" title="Not saved yet: someone else changed this profile">
        <Text>The form now has their changes and everything you typed. Check it, then save again.</Text>
        <chakra.ul listStyleType="disc" ps="5" mt="1">
          {conflict.changes.map((change) => (
            <Change key={change.path} control={control} change={change} />
          ))}
          {conflict.lists.map((list) => (
            <li key={list}>They changed the {LIST_NAMES[list]}.</li>
          ))}
        </chakra.ul>
      </Notice>
    </chakra.div>
  );
}
