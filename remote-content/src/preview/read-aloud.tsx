import type { Language } from '@hearthline/shared-api';
import { Button, toast } from '@hearthline/shared-ui';
import { Square, Volume2 } from 'lucide-react';
import { useEffect, useState } from 'react';

const TAGS: Record<Language, string> = {
  Arabic: 'ar',
  Cantonese: 'zh-HK',
  Catalan: 'ca',
  English: 'en-US',
  French: 'fr',
  German: 'de',
  Greek: 'el',
  Hindi: 'hi',
  Indonesian: 'id',
  Italian: 'it',
  Japanese: 'ja',
  Korean: 'ko',
  Mandarin: 'zh-CN',
  Polish: 'pl',
  Portuguese: 'pt-BR',
  Russian: 'ru',
  Spanish: 'es-US',
  Taiwanese: 'zh-TW',
  Vietnamese: 'vi',
};

export function ReadAloud({ text, language }: { text: string; language: Language }) {
  const [isSpeaking, setSpeaking] = useState(false);
  useEffect(() => (isSpeaking ? () => speechSynthesis.cancel() : undefined), [isSpeaking]);
  if (!('speechSynthesis' in window)) return null;

  function speak() {
    const speech = Object.assign(new SpeechSynthesisUtterance(text), { lang: TAGS[language] });
    speech.onend = () => setSpeaking(false);
    speech.onerror = ({ error }) => {
      setSpeaking(false);
      if (error !== 'interrupted' && error !== 'canceled')
        toast.error(`This browser has no voice to read ${language} aloud.`);
    };
    setSpeaking(true);
    speechSynthesis.speak(speech);
  }

  return (
    <Button
      size="xs"
      variant="outline"
      alignSelf="center"
      onClick={isSpeaking ? () => setSpeaking(false) : speak}
    >
      {isSpeaking ? <Square aria-hidden /> : <Volume2 aria-hidden />}{' '}
      {isSpeaking ? 'Stop reading' : 'Read aloud'}
    </Button>
  );
}
