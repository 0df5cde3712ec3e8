import { Slot } from '@hearthline/platform';
import { routeRenderer } from '@hearthline/platform/testing';
import { useParams } from 'react-router-dom';
import remote from '../remote';

export const TABS = '/legacy/accountsettings';

/** Stands for the host's page around the tabs. */
const LegacyPage = () => <Slot id="legacy-page@1" fillKey={useParams()['*']} props={{}} />;

export const renderRoute = routeRenderer(
  { ...remote, routes: [...remote.routes, { path: '/legacy/*', title: 'Legacy', module: 'host' }] },
  async (module) => (module === 'host' ? { default: LegacyPage } : import(`../${module}`)),
);
