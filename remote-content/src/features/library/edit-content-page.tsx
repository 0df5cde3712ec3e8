import { getLibraryContent } from '@hearthline/shared-api/content';
import { getUserInfo } from '@hearthline/shared-api/identity';
import { useApi } from '@hearthline/shared-auth';
import { ErrorPage, Page, Skeleton } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useParams } from 'react-router-dom';
import { BACK_TO_LIBRARY, ContentForm } from './content-form';

/** The form starts from a fresh copy, and no later load may replace what is being typed. */
const ONCE = {
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  dedupingInterval: 0,
};

export default function EditContentPage() {
  const { id = '' } = useParams();
  const isId = /^\d{1,9}$/.test(id);
  const load = useApi(getLibraryContent, isId ? { params: { id } } : null, ONCE);
  const info = useApi(getUserInfo, {});
  const time = useAccountTime();
  const saved = load.isValidating || load.error ? undefined : load.data;
  if (!isId) return <ErrorPage status={404} />;
  return (
    <Page
      title={saved ? `Edit ${saved.Type} Content` : 'Edit Content'}
      purpose={
        saved && `Last saved by ${saved.ModifiedBy} on ${time.formatDateTime(saved.ModifiedDateTimeUTC)}.`
      }
      back={BACK_TO_LIBRARY}
      load={info.data ? { data: saved, error: load.error, mutate: load.mutate } : info}
    >
      {saved && info.data ? (
        <ContentForm
          key={`${id} ${saved.Version}`}
          info={info.data}
          kind={saved}
          saved={saved}
          onReload={() => load.mutate()}
        />
      ) : (
        <Skeleton h="md" />
      )}
    </Page>
  );
}
