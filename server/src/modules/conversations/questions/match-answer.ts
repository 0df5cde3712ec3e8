import { type Choice, choiceIn } from '@hearthline/shared-api/events';
import type { OpenQuestion } from './read-questions';

export interface Match extends OpenQuestion {
  choice: Choice;
  /** Whom it counts for: one person, or those who share one text. */
  profileIds: string[];
  /** The send asked several people at this number. */
  isSharedPhone: boolean;
}

/** The first who has not answered. When all have, it is the last to answer, who is correcting that. */
function whoseTurn(asked: OpenQuestion[]): OpenQuestion | undefined {
  const inOrder = asked.toSorted((one, other) => one.sent.position - other.sent.position);
  const turn =
    inOrder.find(({ answeredAt }) => !answeredAt) ??
    inOrder.toSorted((one, other) => Number(one.answeredAt) - Number(other.answeredAt)).at(-1);
  // Somebody who was asked twice is answering the newer text.
  return asked.find(({ profileId }) => profileId === turn?.profileId);
}

/** The one answer to "what does this text answer?": of a number's open questions, newest first, the first that it fits. */
export function matchAnswer(text: string, open: OpenQuestion[]): Match | undefined {
  const newest = open.find(({ question }) => choiceIn(text, question));
  const asked = open.filter(({ send }) => send === newest?.send);
  const turn = whoseTurn(asked);
  const choice = turn && choiceIn(text, turn.question);
  if (!choice) return undefined;
  return {
    ...turn,
    choice,
    profileIds: asked.filter(({ sent }) => sent.id === turn.sent.id).map(({ profileId }) => profileId),
    isSharedPhone: asked.some(({ profileId }) => profileId !== turn.profileId),
  };
}
