import { listRolloutAccounts, startRollout } from '@hearthline/shared-api/releases';
import { useApi } from '@hearthline/shared-auth';
import {
  Checkbox,
  Field,
  Fieldset,
  Input,
  LoadError,
  type Send,
  Skeleton,
  Stack,
  Text,
} from '@hearthline/shared-ui';
import { useState } from 'react';
import { ActionDialog, type ActionProps } from './action-dialog';
import { audienceOf, labelOf, liveOn, rolloutOf } from './registry-facts';

/** A longer list of accounts gets a search. */
const SHORT_LIST = 8;

export function RolloutDialog({ target, status, onClose }: ActionProps) {
  const current = rolloutOf(status, target.Name);
  const live = liveOn(status, 'production', target.Name);
  const accounts = useApi(listRolloutAccounts, {});
  const [Accounts, setAccounts] = useState(current?.Accounts ?? []);
  const [percent, setPercent] = useState(String(current?.Percent || ''));
  const [search, setSearch] = useState('');

  const Percent = Number(percent.trim().replace(/%$/, ''));
  const isPercent = Number.isInteger(Percent) && Percent >= 0 && Percent <= 100;
  const audience = isPercent ? audienceOf({ Accounts, Percent }) : '';

  async function run(send: Send) {
    const rollout = await send(startRollout, {
      params: { name: target.Name },
      body: { Version: target.Version, Accounts: Accounts.map(({ Id }) => Id), Percent },
    });
    return `${labelOf(rollout)} is rolling out to ${audienceOf(rollout)}.`;
  }

  return (
    <ActionDialog
      title={`Roll out ${labelOf(target)}`}
      confirmLabel="Roll out"
      disabled={!audience}
      run={run}
      onClose={onClose}
    >
      <Fieldset.Root>
        <Fieldset.Legend>Named accounts</Fieldset.Legend>
        {(accounts.data?.length ?? 0) > SHORT_LIST && (
          <Input
            type="search"
            mt="2"
            aria-label="Search accounts"
            placeholder="Search accounts"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        )}
        <Stack mt="1" gap="1.5" maxH="48" overflowY="auto" p="1" mx="-1">
          {accounts.data
            ?.filter(({ Name }) => Name.toLowerCase().includes(search.trim().toLowerCase()))
            .map((account) => (
              <Checkbox
                key={account.Id}
                checked={Accounts.some(({ Id }) => Id === account.Id)}
                onChange={(checked) =>
                  setAccounts(
                    checked ? [...Accounts, account] : Accounts.filter(({ Id }) => Id !== account.Id),
                  )
                }
              >
                {account.Name}
              </Checkbox>
            )) ??
            (accounts.error ? (
              <LoadError error={accounts.error} onRetry={accounts.mutate} />
            ) : (
              <Skeleton h="20" />
            ))}
        </Stack>
      </Fieldset.Root>
      <Field.Root invalid={!isPercent}>
        <Field.Label>Percentage of all accounts</Field.Label>
        <Input
          w="24"
          inputMode="numeric"
          value={percent}
          onChange={(event) => setPercent(event.target.value)}
        />
        <Field.ErrorText>Enter a whole number from 0 to 100.</Field.ErrorText>
        <Field.HelperText>An account that is in stays in as you raise the percentage.</Field.HelperText>
      </Field.Root>
      <Text role="status">
        {audience
          ? `${audience} will get ${labelOf(target)} on production. The others ${live ? `keep ${live.Version}` : 'do not get it'}.`
          : 'Choose accounts, a percentage, or both.'}
        {current && current.Version !== target.Version && ` This replaces the rollout of ${current.Version}.`}
      </Text>
    </ActionDialog>
  );
}
