import { Page } from '@hearthline/shared-ui';

export default function ConferencePage() {
  return <Page title="Conference Call" />;
}
