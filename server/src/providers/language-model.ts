import OpenAI from 'openai';
import type { Settings } from '../core/settings';

interface Prompt {
  instructions: string;
  input: string;
}

export interface LanguageModel {
  /** Yields the answer as it is written. It throws when the stream breaks, or ends before the answer does. */
  write(prompt: Prompt, signal: AbortSignal): AsyncGenerator<string>;
}

/** Any endpoint that speaks OpenAI's chat completions, or nothing when none is configured. */
export function createLanguageModel(settings: Settings): LanguageModel | undefined {
  const { LLM_URL, LLM_MODEL, LLM_API_KEY } = settings;
  if (!LLM_URL || !LLM_MODEL) return undefined;
  // Each is given, so that the library takes none from the OPENAI_ settings of the environment.
  const client = new OpenAI({
    baseURL: LLM_URL,
    apiKey: LLM_API_KEY ?? 'none',
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: 'off',
  });
  return {
    async *write({ instructions, input }, signal) {
      const messages = [
        { role: 'system' as const, content: instructions },
        { role: 'user' as const, content: input },
      ];
      let ending: string | null | undefined;
      for await (const { choices } of await client.chat.completions.create(
        { model: LLM_MODEL, messages, stream: true },
        { signal },
      )) {
        const [choice] = choices ?? [];
        if (choice?.delta?.content) yield choice.delta.content;
        ending = choice?.finish_reason ?? ending;
      }
      if (ending !== 'stop')
        throw new Error(`The language model's answer was cut off (${ending ?? 'no end'})`);
    },
  };
}
