import { getUserInfo } from '@hearthline/shared-api/identity';
import { useApi } from '@hearthline/shared-auth';
import { ErrorPage, Page, Skeleton } from '@hearthline/shared-ui';
import { useLocation } from 'react-router-dom';
import { BACK_TO_LIBRARY, ContentForm } from './content-form';
import type { Kind } from './use-content-form';

const KINDS: Record<string, Kind> = {
  newsms: { Type: 'SMS' },
  newemail: { Type: 'Email' },
  'newvoice/texttospeech': { Type: 'Voice', VoiceType: 'TextToSpeech' },
  'newvoice/recording': { Type: 'Voice', VoiceType: 'Recording' },
};

export default function NewContentPage() {
  const path = useLocation().pathname.toLowerCase().split('/').filter(Boolean).slice(1).join('/');
  const kind = KINDS[path];
  const load = useApi(getUserInfo, {});
  if (!kind) return <ErrorPage status={404} />;
  return (
    <Page
      title={`New ${kind.Type} Content`}
      purpose="Saving it sends nothing."
      back={BACK_TO_LIBRARY}
      load={load}
    >
      {load.data ? <ContentForm key={path} info={load.data} kind={kind} /> : <Skeleton h="md" />}
    </Page>
  );
}
