import { listTemplateAccounts } from '@hearthline/shared-api/content';
import { useActiveSession, useApi } from '@hearthline/shared-auth';
import { Page, Select, useUrlState } from '@hearthline/shared-ui';
import { SourcePicker } from './source-picker';

export default function ClonePage() {
  const others = useApi(listTemplateAccounts, {});
  const { AccountID, CommunityName } = useActiveSession().info.AccountDetail;
  const [params, change] = useUrlState();
  const accounts = [{ Id: AccountID, Name: CommunityName || 'This account' }, ...(others.data ?? [])];
  const accountId = accounts.find(({ Id }) => String(Id) === params.get('account'))?.Id ?? AccountID;

  return (
    <Page
      title="Clone a Template"
      purpose="A copy from another account brings its words and files. Its recipients and sender stay behind."
      back={{ to: '/templates', label: 'Templates' }}
      load={others}
      actions={
        accounts.length > 1 && (
          <Select
            aria-label="Account"
            width="16rem"
            options={accounts.map(({ Id, Name }) => ({ value: String(Id), label: Name }))}
            value={accountId}
            onChange={({ target }) => change({ account: target.value })}
          />
        )
      }
    >
      <SourcePicker key={accountId} accountId={accountId} />
    </Page>
  );
}
