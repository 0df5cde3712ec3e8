import type { Call, CallResult, ErrorBody } from '@hearthline/shared-api';
import { matchPath } from 'react-router-dom';
import * as v from 'valibot';
import { completeAnswer } from './complete-answer';

export interface FakeRequest {
  params: Record<string, string | undefined>;
  query: Record<string, string>;
  /** The JSON as sent, or the text of a file. */
  body: unknown;
  headers: Headers;
}

type Parts<Whole> = Whole extends Blob
  ? Whole
  : Whole extends (infer Item)[]
    ? Parts<Item>[]
    : Whole extends object
      ? { [Name in keyof Whole]?: Parts<Whole[Name]> }
      : Whole;
type Result<C extends Call> = Parts<CallResult<C>> | Response;
type Answer<C extends Call> = Result<C> | ((request: FakeRequest) => Result<C> | Promise<Result<C>>);

/** An answer that refuses, as the server would. */
export function refusal(status: number, Message: string, ModelState?: ErrorBody['ModelState']): Response {
  return Response.json({ Message, ModelState }, { status });
}

/** Node's `json()` makes objects of another realm than Jest's, which react-hook-form would change in place. */
function parsingHere(response: Response): Response {
  return Object.assign(response, { json: async (): Promise<unknown> => JSON.parse(await response.text()) });
}

const misfits: string[] = [];

// A throw inside `fetch` would pass for a lost connection, so the test is failed once it has ended.
(globalThis as { afterEach?: (check: () => void) => void }).afterEach?.(assertAnswersFit);

/** Throws if an answer given since the last check was one that the server could not give. */
export function assertAnswersFit(): void {
  if (misfits.length > 0) throw new Error([...new Set(misfits.splice(0))].join('\n'));
}

function checked({ method, path, response }: Call, given: unknown): unknown {
  if (typeof response !== 'object') return given;
  const answer = completeAnswer(response, given);
  for (const issue of v.safeParse(response, answer).issues ?? [])
    misfits.push(
      `The answer to ${method} ${path} breaks its schema at "${v.getDotPath(issue) ?? ''}": ${issue.message}`,
    );
  return answer;
}

/**
 * The server, at the edge of `fetch`. Like the real one, it refuses a request that breaks its call's schemas. An answer
 * may leave fields out, which are then blank. One that still breaks its schema fails the test.
 */
export class FakeApi {
  readonly #answers = new Map<Call, unknown>();
  readonly #received: { call: Call; request: FakeRequest }[] = [];

  /** Sets or replaces a call's answer. A function that throws is a lost connection. */
  on<C extends Call>(call: C, answer: Answer<C>): this {
    this.#answers.set(call, answer);
    return this;
  }

  requests(call: Call): FakeRequest[] {
    return this.#received.filter((entry) => entry.call === call).map((entry) => entry.request);
  }

  readonly fetch = async (sent: Request): Promise<Response> => {
    const url = new URL(sent.url);
    // A fixed segment wins over a parameter.
    const [call] = [...this.#answers.keys()]
      .filter(({ method, path }) => method === sent.method && matchPath(path, url.pathname))
      .sort((a, b) => a.path.split(':').length - b.path.split(':').length);
    if (!call) return refusal(404, `The test gave no answer for ${sent.method} ${url.pathname}`);

    const text = await sent.text();
    const request: FakeRequest = {
      params: matchPath(call.path, url.pathname)?.params ?? {},
      query: Object.fromEntries(url.searchParams),
      body: call.body === 'file' ? text : text ? JSON.parse(text) : undefined,
      headers: sent.headers,
    };
    this.#received.push({ call, request });

    for (const part of ['params', 'query', 'body'] as const) {
      const schema = call[part];
      const issue = typeof schema === 'object' && v.safeParse(schema, request[part]).issues?.[0];
      if (issue) return refusal(400, issue.message);
    }

    const answer = this.#answers.get(call);
    const result: unknown = typeof answer === 'function' ? await answer(request) : answer;
    if (result instanceof Response) return parsingHere(result.clone());
    const whole = checked(call, result);
    return whole === undefined ? new Response(null, { status: 204 }) : parsingHere(Response.json(whole));
  };
}
