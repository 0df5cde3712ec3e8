import { ErrorPage, Page } from '@hearthline/shared-ui';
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
  if (!kind) return <ErrorPage status={404} />;
  return (
    <Page title={`New ${kind.Type} Content`} purpose="Saving it sends nothing." back={BACK_TO_LIBRARY}>
      <ContentForm key={path} kind={kind} />
    </Page>
  );
}
