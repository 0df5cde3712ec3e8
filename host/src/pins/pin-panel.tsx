import type { Release } from '@hearthline/platform/release';
import {
  formatPins,
  getRegistryStatus,
  listChannelMoves,
  type Versions,
} from '@hearthline/shared-api/releases';
import { useApi } from '@hearthline/shared-auth';
import {
  Dialog,
  DialogButtons,
  Field,
  LoadError,
  Select,
  Separator,
  SimpleGrid,
  Skeleton,
  Stack,
} from '@hearthline/shared-ui';
import { useState } from 'react';
import { PinCheck, usePinCheck } from './pin-check';
import { namesIn, versionOptions, wholeReleases } from './pin-choices';
import { useApplyPins } from './use-apply-pins';

const WHOLE_HISTORY = { query: { perpage: 100_000 } };

export default function PinPanel({ release, onClose }: { release: Release; onClose: () => void }) {
  const { data: status, error, mutate } = useApi(getRegistryStatus, {});
  const history = useApi(listChannelMoves, WHOLE_HISTORY);
  const [pins, setChosen] = useState<Versions>(release.pins?.versions ?? {});
  const [wholeValue, setWholeValue] = useState('');
  const check = usePinCheck(pins);
  const { apply, isApplying } = useApplyPins();

  const wholes = status ? wholeReleases(status, history.data?.Moves ?? []) : [];
  const isEmpty = Object.keys(pins).length === 0;
  const isUnchanged = formatPins(pins) === formatPins(release.pins?.versions ?? {});

  function chooseWhole(value: string) {
    setWholeValue(value);
    setChosen(wholes.find((whole) => whole.value === value)?.pins ?? {});
  }

  function chooseVersion(name: string, version: string) {
    const { [name]: _before, ...others } = pins;
    setWholeValue('');
    setChosen(version ? { ...others, [name]: version } : others);
  }

  return (
    <Dialog
      open
      onClose={onClose}
      size="lg"
      title="Pin versions"
      description="For you alone, until you reset them or log out. A pinned version never falls back."
      footer={
        <DialogButtons
          onCancel={onClose}

          disabled={isUnchanged || (!isEmpty && !check.data)}
          loading={isApplying}
          onClick={() => apply(pins)}
        >
          Apply and reload
        </DialogButtons>
      }
    >
      {status ? (
        <Stack gap="4" pb="2">
          <Field.Root invalid={Boolean(history.error)}>
            <Field.Label>Channel or past release</Field.Label>
            <Select
              options={[{ value: '', label: isEmpty ? 'None' : 'None: the versions below' }, ...wholes]}
              value={wholeValue}
              onChange={({ target }) => chooseWhole(target.value)}
            />
            <Field.ErrorText>The past releases could not be loaded.</Field.ErrorText>
          </Field.Root>
          <Separator />
          <SimpleGrid columns={{ base: 1, md: 2 }} gapX="4" gapY="3">
            {namesIn(status).map((name) => (
              <Field.Root key={name}>
                <Field.Label>{name}</Field.Label>
                <Select
                  options={versionOptions(status, name, pins[name])}
                  value={pins[name] ?? ''}
                  onChange={({ target }) => chooseVersion(name, target.value)}
                />
              </Field.Root>
            ))}
          </SimpleGrid>
          <Stack position="sticky" bottom="0" _empty={{ display: 'none' }}>
            <PinCheck check={check} />
          </Stack>
        </Stack>
      ) : error ? (
        <LoadError error={error} onRetry={mutate} />
      ) : (
        <Skeleton h="64" />
      )}
    </Dialog>
  );
}
