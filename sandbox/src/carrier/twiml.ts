import { DOMParser, onWarningStopParsing } from '@xmldom/xmldom';

/** What a person who answers and presses no key hears. Throws on a document that is not TwiML. */
export function listenTo(twiml: string): string[] {
  const parser = new DOMParser({ onError: onWarningStopParsing });
  const response = parser.parseFromString(twiml, 'text/xml').documentElement;
  if (response?.tagName !== 'Response') throw new Error('TwiML must have a Response at its root.');

  const spoken: string[] = [];
  for (const verb of response.getElementsByTagName('*')) {
    if (verb.tagName === 'Hangup') break;
    if (verb.tagName === 'Say') spoken.push(verb.textContent?.trim() ?? '');
  }
  return spoken;
}
