import type { Language } from '@hearthline/shared-api';
import type VoiceResponse from 'twilio/lib/twiml/VoiceResponse';

type Say = Required<VoiceResponse.SayAttributes>;

const VOICES: Record<Language, Say['voice']> = {
  Arabic: 'Google.ar-XA-Standard-A',
  Cantonese: 'Google.yue-HK-Standard-A',
  Catalan: 'Google.ca-ES-Standard-B',
  English: 'Google.en-US-Standard-C',
  French: 'Google.fr-FR-Standard-F',
  German: 'Google.de-DE-Standard-G',
  Greek: 'Google.el-GR-Standard-B',
  Hindi: 'Google.hi-IN-Standard-A',
  Indonesian: 'Google.id-ID-Standard-A',
  Italian: 'Google.it-IT-Standard-E',
  Japanese: 'Google.ja-JP-Standard-A',
  Korean: 'Google.ko-KR-Standard-A',
  Mandarin: 'Google.cmn-CN-Standard-A',
  Polish: 'Google.pl-PL-Standard-F',
  Portuguese: 'Google.pt-BR-Standard-A',
  Russian: 'Google.ru-RU-Standard-A',
  Spanish: 'Google.es-US-Standard-A',
  // There is no Taiwanese voice; this is Taiwan Mandarin.
  Taiwanese: 'Google.cmn-TW-Standard-A',
  Vietnamese: 'Google.vi-VN-Standard-A',
};

/** Say takes 4,500 URL-encoded characters, and one character can take twelve. */
const PIECE = /.{1,350}(?:[\s。，！？]|$)|.{1,350}/gsu;

/** Adds the verbs that read a text aloud, to a response or to a Gather. */
export function sayIn(parent: Pick<VoiceResponse, 'say'>, text: string, language: Language): void {
  const voice = VOICES[language];
  const locale = voice.replace(/^Google\.|-Standard.*/g, '') as Say['language'];
  // XML has no way to write most control characters.
  const speakable = text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
  for (const piece of speakable.match(PIECE) ?? []) parent.say({ voice, language: locale }, piece.trim());
}
