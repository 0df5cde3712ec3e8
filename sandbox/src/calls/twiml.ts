import { DOMParser, type Element, onWarningStopParsing } from '@xmldom/xmldom';

export const HTTP_RETRIEVAL_FAILURE = 11200;
export const DOCUMENT_PARSE_FAILURE = 12100;
export const INVALID_CONTENT_TYPE = 12300;

/** What Twilio calls an application error. It ends the call. */
export class CallFault extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Verb {
  name: string;
  text: string;
  attributes: Record<string, string | undefined>;
  children: Verb[];
}

const verbsIn = (parent: Element): Verb[] =>
  [...parent.childNodes]
    .filter((node): node is Element => node.nodeType === node.ELEMENT_NODE)
    .map((element) => ({
      name: element.tagName,
      text: element.textContent?.trim() ?? '',
      attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      children: verbsIn(element),
    }));

export function readTwiml(twiml: string): Verb[] {
  let root;
  try {
    root = new DOMParser({ onError: onWarningStopParsing }).parseFromString(
      twiml,
      'text/xml',
    ).documentElement;
  } catch {
    throw new CallFault(DOCUMENT_PARSE_FAILURE, 'The script is not well-formed XML.');
  }
  if (root?.tagName !== 'Response')
    throw new CallFault(DOCUMENT_PARSE_FAILURE, 'The script has no Response at its root.');
  return verbsIn(root);
}
