import type { SlotProps } from '@hearthline/platform';
import { fromBase64 } from '@hearthline/shared-api';
import { previewContent, type PreviewRequest } from '@hearthline/shared-api/content';
import { useApi } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';

const PAUSE_MS = 400;
const QUIET = { revalidateOnFocus: false, revalidateOnReconnect: false };

/** The words as the server would send them to this profile, asked for once typing pauses. */
export function usePreview(
  { channels, value, language, location, date }: SlotProps['message-preview@1'],
  ProfileId?: string,
) {
  const { SMSContent, VoiceContent: voice, EmailContent: email } = value;
  const isMailed = channels.includes('Email');
  const typed = JSON.stringify({
    SourceLanguage: language,
    Location: location?.slice(0, 200),
    Date: date,
    Sms: channels.includes('SMS') ? SMSContent.Content : '',
    Voice: channels.includes('Voice') && voice.VoiceType === 'TextToSpeech' ? voice.Content : '',
    Subject: isMailed ? email.Subject : '',
    Html: (isMailed && fromBase64(email.Content)) || '',
  });
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  // A translation is of one wording for one person, so that typing never calls the model.
  const subject = `${ProfileId} ${settled}`;
  const [translated, setTranslated] = useState<string>();
  const Translate = translated === subject;
  const body = { ...(JSON.parse(settled) as PreviewRequest), ProfileId, Translate };
  const load = useApi(previewContent, { body }, { ...QUIET, keepPreviousData: true });
  return {
    load,
    isTranslating: Translate,
    translate: (on: boolean) => setTranslated(on ? subject : undefined),
  };
}
