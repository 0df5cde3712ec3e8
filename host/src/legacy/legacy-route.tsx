import { Slot } from '@hearthline/platform';
import { useActiveSession } from '@hearthline/shared-auth';
import { Page, Stack } from '@hearthline/shared-ui';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { StatusPage } from '../portal/status-page';
import { useRelease } from '../release/release-store';
import { usePageTitle } from '../use-page-title';
import { FetchingAccount } from './fetching-account';
import { LegacyFrame } from './legacy-frame';
import { LEGACY_PAGES, type LegacyPage } from './legacy-pages';
import { LegacyTabs } from './legacy-tabs';
import { LEGACY_SLOT, type LegacyView, viewsOf } from './legacy-views';
import { useLegacyFacts } from './use-legacy-facts';
import { ViewsMenu } from './views-menu';

interface OpenPageProps {
  page: LegacyPage;
  views: LegacyView[];
  view: LegacyView;
  legacyUrl?: string;
}

function OpenPage({ page, views, view, legacyUrl }: OpenPageProps) {
  const { AccountId } = useActiveSession().user;
  usePageTitle(view.label);
  const content = (
    <Stack key={`${AccountId} ${view.key}`} gap="5">
      {view.isNative ? (
        <Slot id={LEGACY_SLOT} fillKey={view.key} props={{}} />
      ) : (
        legacyUrl && <LegacyFrame legacyUrl={legacyUrl} view={view} />
      )}
    </Stack>
  );
  if (page.catalog)
    return (
      <Page
        title={view.label}
        purpose={page.purpose}
        back={page.catalog}
        actions={<ViewsMenu label={page.label} views={views} />}
      >
        {content}
      </Page>
    );
  return (
    <Page title={page.label} purpose={page.purpose}>
      {views.length === 1 && view.key === page.id ? (
        content
      ) : (
        <LegacyTabs label={page.label} views={views} current={view}>
          {content}
        </LegacyTabs>
      )}
    </Page>
  );
}

/** `/legacy/:page/:tab?` */
export function LegacyRoute() {
  const params = useParams();
  const { search } = useLocation();
  const release = useRelease();
  const session = useActiveSession();
  const { accounts, ...facts } = useLegacyFacts();

  const page = LEGACY_PAGES.find(({ id }) => id === params.page?.toLowerCase());
  const all = page ? viewsOf(page, release, session, facts) : [];
  const key = [params.page, params.tab].filter(Boolean).join('/').toLowerCase();
  const asked = all.find((view) => view.key.toLowerCase() === key);
  if (!page || all.length === 0 || (params.tab && !asked)) return <StatusPage status={404} />;

  if (page.needsSeveralAccounts && !accounts.data && (accounts.isLoading || accounts.error)) {
    return (
      <Page title={page.label} purpose={page.purpose} load={accounts}>
        <FetchingAccount />
      </Page>
    );
  }

  const views = all.filter((view) => view.isAllowed);
  if (asked?.isAllowed)
    return <OpenPage page={page} views={views} view={asked} legacyUrl={facts.legacyUrl} />;
  return <Navigate to={!params.tab && views[0] ? views[0].path + search : '/403'} replace />;
}
