import type { SearchOption, SearchSource } from '@hearthline/platform/search';
import { SearchResults } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { useEffect } from 'react';
import * as v from 'valibot';

/** What a source said to one text. */
export interface Answer {
  text: string;
  options: SearchOption[];
  hasMore?: boolean;
  /** Only where it failed. */
  retry?: () => void;
}

interface AskSourceProps {
  source: SearchSource;
  text: string;
  onAnswer: (source: SearchSource, answer: Answer) => void;
}

/** Draws nothing. Each source is asked by one of these, so that it answers or fails by itself. */
export function AskSource({ source, text, onAnswer }: AskSourceProps) {
  const { data, error, mutate } = useApi(
    source.call,
    { query: { search: text } },
    { revalidateOnFocus: false },
  );
  useEffect(() => {
    if (v.is(SearchResults, data))
      onAnswer(source, { text, options: source.optionsOf(data), hasMore: data.HasMore });
    else if (error || data !== undefined) onAnswer(source, { text, options: [], retry: () => void mutate() });
  }, [source, text, data, error, mutate, onAnswer]);
  return null;
}
