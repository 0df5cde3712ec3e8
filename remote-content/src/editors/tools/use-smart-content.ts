import {
  SMART_CONTENT_FAILED,
  type SmartChannel,
  type SmartContentLine,
  type SmartContentRequest,
  streamSmartContent,
} from '@hearthline/shared-api/content';
import type { Channel } from '@hearthline/shared-api/events';
import { callApi, isApiError } from '@hearthline/shared-auth';
import { useEffect, useRef, useState } from 'react';

export interface SmartResult {
  id: number;
  subject: string;
  text: string;
  state: 'writing' | 'whole' | 'unfinished';
}

const PARTS: Record<Channel, SmartChannel[]> = {
  SMS: ['sms'],
  Voice: ['voice'],
  Email: ['emailsubject', 'email'],
};

/** Streams one part. Answers why it is not whole, if it is not. */
async function stream(
  channel: SmartChannel,
  body: SmartContentRequest,
  signal: AbortSignal,
  onDelta: (delta: string) => void,
) {
  let problem: string | undefined = SMART_CONTENT_FAILED;
  function onLine(text: string) {
    if (!text.trim() || signal.aborted) return;
    const line = JSON.parse(text) as SmartContentLine;
    if ('Delta' in line) onDelta(line.Delta);
    else problem = 'Done' in line ? undefined : line.ErrorMessage;
  }
  try {
    await callApi(streamSmartContent, { params: { channel }, body, signal, onLine });
    return problem;
  } catch (error) {
    return isApiError(error) && error.status >= 400 && error.status < 500
      ? error.message
      : SMART_CONTENT_FAILED;
  }
}

export function useSmartContent(channel: Channel) {
  const [results, setResults] = useState<SmartResult[]>([]);
  const [problem, setProblem] = useState<string>();
  const running = useRef<AbortController>(undefined);
  const count = useRef(0);
  useEffect(() => () => running.current?.abort(), []);

  async function generate(request: SmartContentRequest) {
    const { signal } = (running.current = new AbortController());
    const result: SmartResult = { id: ++count.current, subject: '', text: '', state: 'writing' };
    function show() {
      const shown = result.state === 'writing' || result.text.trim() ? [{ ...result }] : [];
      setResults((now) => [...shown, ...now.filter(({ id }) => id !== result.id)]);
    }
    setProblem(undefined);
    show();
    let failure: string | undefined;
    for (const part of PARTS[channel]) {
      failure ??= await stream(part, request, signal, (delta) => {
        result[part === 'emailsubject' ? 'subject' : 'text'] += delta;
        show();
      });
    }
    result.state = failure ? 'unfinished' : 'whole';
    show();
    if (!signal.aborted) setProblem(failure ?? (result.text.trim() ? undefined : SMART_CONTENT_FAILED));
  }

  return {
    results,
    problem,
    isWriting: results.some(({ state }) => state === 'writing'),
    generate,
    stop: () => running.current?.abort(),
    discard: (id: number) => setResults((now) => now.filter((result) => result.id !== id)),
  };
}
