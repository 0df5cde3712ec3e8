import { exportProfiles } from '@hearthline/shared-api/people';
import { callApi } from '@hearthline/shared-auth';
import { Button, saveFile, toast } from '@hearthline/shared-ui';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { ProfileQueryState } from './use-profile-query';

/** Saves every match of the filter, in the list's order. */
export function ExportButton({ filter, order }: Pick<ProfileQueryState, 'filter' | 'order'>) {
  const [isBusy, setBusy] = useState(false);

  async function save() {
    setBusy(true);
    await callApi(exportProfiles, { query: { ...filter, ...order } }).then(
      (file) => saveFile('profiles.csv', file),
      toast.error,
    );
    setBusy(false);
  }

  return (
    <Button variant="outline" loading={isBusy} loadingText="Exporting" onClick={save}>
      <Download aria-hidden /> Export Data
    </Button>
  );
}
