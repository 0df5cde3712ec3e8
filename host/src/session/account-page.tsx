import type { Release } from '@hearthline/platform/release';
import { listOwnAccounts } from '@hearthline/shared-api/identity';
import {
  callApi,
  forgetUnsavedWorkElsewhere,
  isApiError,
  switchAccount,
  unsavedWorkElsewhere,
  useActiveSession,
} from '@hearthline/shared-auth';
import { Heading, Spinner, Stack } from '@hearthline/shared-ui';
import { useCallback, useState } from 'react';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import { mayOpen } from '../portal/site-map';
import { StatusPage } from '../portal/status-page';
import { useLazy } from '../sign-in/lazy-page';
import { queryValue } from '../sign-in/login-address';
import { refusalText } from '../sign-in/use-plain-form';
import { sameOriginPath } from '../sign-in/same-origin-path';
import { usePageTitle } from '../use-page-title';
import { MfaFirst, UnsavedElsewhere } from './before-switch';

/** As the state of a navigation, which outlasts the reload that a switch brings. */
export const FROM_SWITCHER = 'from-switcher';

const SWITCHER_LEADS_TO = ['/smsinbox', '/calendar'];

function PleaseWait() {
  usePageTitle('Switching account');
  return (
    <Stack role="status" minH="60dvh" align="center" justify="center" gap="4">
      <Spinner size="lg" color="brand.600" />
      <Heading as="h1" size="lg">
        Please Wait . . .
      </Heading>
    </Stack>
  );
}

const NotYours = () => (
  <StatusPage status={404} message="This account does not exist, or you do not belong to it." />
);

function Switch({ accountId }: { accountId: number }) {
  const { hasFailed, error, retry } = useLazy(useCallback(() => switchAccount(accountId), [accountId]));
  if (!hasFailed) return <PleaseWait />;
  if (isApiError(error) && [400, 403, 404].includes(error.status)) return <NotYours />;
  return (
    <StatusPage
      status={500}
      title="The account was not switched"
      message={refusalText(error)}
      onRetry={retry}
    />
  );
}

/** Without the list the switch goes ahead, and says itself what is wrong. */
const loadAccounts = () => callApi(listOwnAccounts).catch(() => []);

/** Stops at whatever a switch would cost. */
function CheckedSwitch({ accountId }: { accountId: number }) {
  const navigate = useNavigate();
  const { state } = useLocation();
  const { part: accounts } = useLazy(loadAccounts);
  const [hasMfa, setHasMfa] = useState(false);
  const [isAgreed, setAgreed] = useState(false);
  if (!accounts) return <PleaseWait />;

  const account = accounts.find(({ Id }) => Id === accountId);
  const stop = {
    accountName: account?.Name ?? 'another account',
    onStay: () => void (state === FROM_SWITCHER ? navigate(-1) : navigate('/', { replace: true })),
  };
  if (account?.NeedsMfaSetup && !hasMfa) return <MfaFirst {...stop} onGoOn={() => setHasMfa(true)} />;
  const pages = isAgreed ? [] : unsavedWorkElsewhere();
  if (pages.length === 0) return <Switch accountId={accountId} />;
  const agree = () => {
    forgetUnsavedWorkElsewhere();
    setAgreed(true);
  };
  return <UnsavedElsewhere {...stop} pages={pages} onGoOn={agree} />;
}

/** A switch loads this address anew, in the other account, and only then does it lead on. */
export function AccountPage({ release }: { release: Release }) {
  const session = useActiveSession();
  const { search, state } = useLocation();
  const { id = '' } = useParams();
  if (!/^\d+$/.test(id)) return <NotYours />;
  if (Number(id) !== session.user.AccountId) return <CheckedSwitch key={id} accountId={Number(id)} />;

  const usual = state === FROM_SWITCHER && SWITCHER_LEADS_TO.find((path) => mayOpen(release, session, path));
  return <Navigate to={sameOriginPath(queryValue(search, 'route')) ?? (usual || '/')} replace />;
}
