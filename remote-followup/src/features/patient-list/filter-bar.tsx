import { getProgram, listTags, statesOf } from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  chakra,
  DateRangeInput,
  FieldFrame,
  Flex,
  Input,
  Select,
  useLoadFailure,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import { type Filter, FILTER_LABELS, type FilterKind, optionsOf, REVIEW_KIND_LABELS } from './filters';

const RANGES: FilterKind[] = ['UpcomingCalls', 'CompletedCalls', 'DischargeDate'];
/** The days from today between which a range starts out. */
const FIRST_RANGE = [0, 7];
const NO_FILTER: Filter = { kind: 'PatientName', value: '' };

function Range({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const [start = '', end = start] = value.split(',');
  // Half-typed text leaves nothing to apply, but must stay in the box.
  const [range, setRange] = useState({ start, end });
  return (
    <DateRangeInput
      label="Dates"
      value={range}
      onInvalid={() => onChange('')}
      onChange={(next) => {
        setRange(next);
        onChange(next.start && `${next.start},${next.end}`);
      }}
    />
  );
}

function Value({ kind, value, onChange }: Filter & { onChange: (value: string) => void }) {
  const tags = useApi(listTags, kind === 'Tag' ? {} : null);
  const program = useApi(getProgram, kind === 'ProgramStatus' ? {} : null);
  const failure = useLoadFailure(kind === 'Tag' ? tags : program);
  if (RANGES.includes(kind)) return <Range key={kind} value={value} onChange={onChange} />;

  const names = [
    ...new Set([...(tags.data ?? (program.data ? statesOf(program.data.StatusConfiguration) : [])), value]),
  ].filter(Boolean);
  return (
    <FieldFrame label={kind === 'PatientName' ? 'Name or MRN' : FILTER_LABELS[kind]} error={failure?.message}>
      {(aria) =>
        kind === 'PatientName' ? (
          <Input
            {...aria}
            autoComplete="off"
            maxLength={200}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
        ) : (
          <Select
            {...aria}
            value={value}
            onChange={({ target }) => onChange(target.value)}
            options={
              kind === 'CallsToReview'
                ? optionsOf(REVIEW_KIND_LABELS)
                : [{ value: '', label: 'Choose…' }, ...names]
            }
          />
        )
      }
    </FieldFrame>
  );
}

export function FilterBar({ applied, onApply }: { applied?: Filter; onApply: (filter?: Filter) => void }) {
  const time = useAccountTime();
  const [draft, setDraft] = useState(applied ?? NO_FILTER);
  // Back and Clear change the filter from outside.
  const [seen, setSeen] = useState(applied);
  const [resets, setResets] = useState(0);
  if (seen?.kind !== applied?.kind || seen?.value !== applied?.value) {
    setSeen(applied);
    setDraft(applied ?? NO_FILTER);
    if (applied?.value !== draft.value.trim()) setResets(resets + 1);
  }

  function startOn(kind: FilterKind) {
    const days = FIRST_RANGE.map((offset) => time.at(Date.now()).add(offset, 'days').format('YYYY-MM-DD'));
    setDraft({ kind, value: RANGES.includes(kind) ? days.join() : kind === 'CallsToReview' ? 'All' : '' });
  }

  return (
    <chakra.form
      role="search"
      aria-label="Filter patients"
      display="flex"
      flex="1 1 34rem"
      flexWrap="wrap"
      alignItems="flex-end"
      gap="2"
      onSubmit={(event) => {
        event.preventDefault();
        onApply({ ...draft, value: draft.value.trim() });
      }}
    >
      <Box flex={{ base: '1 1 100%', md: '0 0 11rem' }}>
        <FieldFrame label="Filter by">
          {(aria) => (
            <Select
              {...aria}
              options={optionsOf(FILTER_LABELS)}
              value={draft.kind}
              onChange={({ target }) => startOn(target.value as FilterKind)}
            />
          )}
        </FieldFrame>
      </Box>
      <Box flex={RANGES.includes(draft.kind) ? '1 1 16.5rem' : '1 1 9rem'} maxW={{ md: '17rem' }}>
        <Value key={resets} {...draft} onChange={(value) => setDraft({ ...draft, value })} />
      </Box>
      <Flex gap="1">
        <Button type="submit" variant="outline" disabled={!draft.value.trim()}>
          Apply
        </Button>
        {applied && (
          <Button variant="ghost" onClick={() => onApply()}>
            Clear
          </Button>
        )}
      </Flex>
    </chakra.form>
  );
}
