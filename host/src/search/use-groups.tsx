import { findPages, type SearchSource } from '@hearthline/platform/search';
import { useCallback, useEffect, useState } from 'react';
import { type Answer, AskSource } from './ask-source';
import { useSearchable } from './use-searchable';

const PAUSE_MS = 150;
const MOST_PAGES = 6;

export interface Group extends Omit<Answer, 'text'> {
  label: string;
  /** Its options, if it has any, are those of an earlier text. */
  isWaiting: boolean;
}

/** The results of a text under their headings. `requests` must be rendered. */
export function useGroups(text: string) {
  const { pages, sources } = useSearchable();
  const [asked, setAsked] = useState('');
  const [answers, setAnswers] = useState(new Map<SearchSource, Answer>());
  const onAnswer = useCallback(
    (source: SearchSource, answer: Answer) => setAnswers((known) => new Map(known).set(source, answer)),
    [],
  );

  // One letter matches nearly everyone, but one digit may be a room.
  const wanted = text.length > 1 || /\d/.test(text) ? text : '';
  useEffect(() => {
    const timer = setTimeout(() => {
      setAsked(wanted);
      if (!wanted) setAnswers(new Map());
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const found = findPages(pages, text);
  const ofPages: Group = {
    label: 'Pages',
    options: found.slice(0, MOST_PAGES),
    hasMore: found.length > MOST_PAGES,
    isWaiting: false,
  };
  const ofSources = (wanted ? sources : []).map((source): Group => {
    const answer = answers.get(source);
    return { label: source.label, options: [], ...answer, isWaiting: answer?.text !== wanted };
  });

  return {
    // "Ann" is a person before she is an anniversary.
    groups: found[0]?.isByTitle && text.length > 2 ? [ofPages, ...ofSources] : [...ofSources, ofPages],
    requests:
      asked &&
      sources.map((source, index) => (
        <AskSource key={index} source={source} text={asked} onAnswer={onAnswer} />
      )),
  };
}
