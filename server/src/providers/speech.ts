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

/** A voice would read 617-555-0142 as three large numbers, and 911 as nine hundred eleven. */
const PHONE_NUMBER =
  /(?<![\w$.,/-])(?:(?:(?:\+?1[ .-]?)?(?:\([2-9]\d\d\)|[2-9]\d\d)[ .-]?\d{3}[ .-]?|[2-9]\d\d-)\d{4}|911)(?![\w/]|[.,-]\d)/g;

function digitByDigit(number: string): string {
  const groups = /^(\d??)(\d{3})?(\d{3})(\d{4})$/.exec(number.replace(/\D/g, ''))?.slice(1) ?? [number];
  return groups.flatMap((group) => (group ? [...group].join(' ') : [])).join(', ');
}

const speakable = (text: string) =>
  // XML has no way to write most control characters.
  text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ').replace(PHONE_NUMBER, digitByDigit);

export function voiceOf(language: Language): Pick<Say, 'voice' | 'language'> {
  const voice = VOICES[language];
  return { voice, language: voice.replace(/^Google\.|-Standard.*/g, '') as Say['language'] };
}

/** A text as a voice should be given it, in pieces that the carrier takes. */
export const piecesToSay = (text: string) =>
  (speakable(text).match(PIECE) ?? []).map((piece) => piece.trim());

const CHARACTERS_PER_SECOND = 15;
/** In these scripts a character is a whole syllable. */
const SYLLABLE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const CHARACTERS_PER_SYLLABLE = 3;

/** About how long a voice takes to read a text. */
export function secondsToSay(text: string): number {
  const spelled = speakable(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(SYLLABLE, '.'.repeat(CHARACTERS_PER_SYLLABLE));
  return spelled.length / CHARACTERS_PER_SECOND;
}
