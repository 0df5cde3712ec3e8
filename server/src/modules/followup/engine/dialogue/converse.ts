import { hearCall } from './by-phone';
import { askByText, hearSilence, hearText } from './by-text';
import type { Effect, Event, State } from './state';

/** The whole dialogue, in calls from us, calls to us and texts. It reads and changes nothing outside itself. */
export function converse(state: State, event: Event): { state: State; effects: Effect[] } {
  const step = { state: structuredClone(state), effects: [], event };
  if (event.type === 'call') hearCall(step, event);
  else if (event.type === 'text') hearText(step, event);
  else if (event.type === 'silence') hearSilence(step);
  else if (state.status === 'UnderWay') askByText(step, 'FollowUp');
  return { state: step.state, effects: step.effects };
}
