import { listTemplates } from '@hearthline/shared-api/content';
import {
  createEvents,
  type Event,
  getEvent,
  getOccurrence,
  listCalendarEntries,
  listEvents,
  listEventsOfType,
  listOnDemandMessages,
  listRuleDates,
  SEE_EVENTS,
  updateEvent,
  updateOccurrence,
} from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import { newIdempotencyKey, type Send, toast, useConfirm, useWrite } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { NO_COMMUNITY_NAME, useLacksCommunityName } from '../form/use-community-name';
import type { EventForm } from '../form/use-message-form';
import { draftOf, goesNow, type MessageValues } from '../values/message-values';
import { type Problems, problemsOf } from '../values/problems';
import { newsOf, type Noun } from './news';
import { resultsPath } from './results-path';

const CHANGED_BY_A_SEND = [
  listCalendarEntries,
  listEvents,
  listEventsOfType,
  getEvent,
  getOccurrence,
  listOnDemandMessages,
  listRuleDates,
  listTemplates,
];

type Changes = Partial<MessageValues>;

type SendFlowOptions = { noun: Noun } & (
  | { /** For a dialog: closes it. */ onClose: () => void; placeOf?: undefined }
  | {
      /** For a page: where it leads, unless that is to the results. */ placeOf: (event: Event) => string;
      onClose?: undefined;
    }
);

/**
 * Checks a message, confirms an emergency, and sends, schedules or saves it. Every attempt carries the same key, so
 * however often it is tried there is one event. Show it with `SendStatus` and `EmergencyConfirmation`.
 */
export function useSendFlow(form: EventForm, { noun, onClose, placeOf }: SendFlowOptions) {
  const { values, stored, date } = form;
  const time = useAccountTime();
  const confirm = useConfirm();
  const navigate = useNavigate();
  const maySeeResults = useGate(SEE_EVENTS);
  const lacksCommunityName = useLacksCommunityName();
  const write = useWrite<Event>({ refresh: CHANGED_BY_A_SEND, handles: 'all', isFinal: true });
  /** What makes the form an emergency. It stays out of the form, or an ordinary send after Cancel would have it too. */
  const [emergency, setEmergency] = useState<Changes>();
  // `useWrite` gives keys only to POSTs, and an edit can send too.
  const [idempotencyKey] = useState(newIdempotencyKey);
  const bodyOf = (attempt: MessageValues) => draftOf(attempt, time.formatDate(time.today()));

  async function request(send: Send, attempt: MessageValues): Promise<Event> {
    const body = { ...bodyOf(attempt), Version: stored?.Version };
    if (stored && date)
      return send(updateOccurrence, { params: { id: stored.ID, date }, body, idempotencyKey });
    if (stored) return send(updateEvent, { params: { id: stored.ID }, body, idempotencyKey });
    const [made] = await send(createEvents, { body: [body] });
    if (!made) throw new Error('The server did not confirm the message.');
    return made;
  }

  function leave(event: Event, attempt: MessageValues) {
    toast.success(newsOf(event, { noun, isEdit: Boolean(stored), startsAgain: attempt.startsAgain }, time));
    form.allowLeaving();
    onClose?.();
    const place =
      goesNow(attempt) && maySeeResults ? resultsPath(event.ID, event.StartDate) : placeOf?.(event);
    // Back must not lead to a form that would send it a second time.
    if (place) void navigate(place, { replace: Boolean(placeOf) });
  }

  async function save(attempt: MessageValues): Promise<Problems> {
    const { failure } = await write.run(async (send) => leave(await request(send, attempt), attempt));
    if (!failure) return {};
    const refused = form.fail(failure);
    // Otherwise the confirmation stays: the button beneath it would send the emergency as an ordinary message.
    if (failure.current || Object.keys(refused).length > 0) setEmergency(undefined);
    return refused;
  }

  /** Marks and gives what is wrong. */
  function check(changes: Changes = {}): Problems {
    const now = time.at(Date.now()).format('YYYY-MM-DDTHH:mm');
    return form.check((current) => problemsOf({ ...current, ...changes }, now, stored));
  }

  /** Sends the form with these changes, and gives the problems that kept it back. */
  async function submit(changes: Changes = {}): Promise<Problems> {
    const attempt = { ...values, ...changes };
    const problems = check(changes);
    if (form.newer || Object.keys(problems).length > 0) return problems;
    if (attempt.IsEmergency) {
      setEmergency(changes);
      return {};
    }
    const question = {
      title: 'The community has no name yet',
      message: NO_COMMUNITY_NAME,
      confirmLabel: 'Continue Without It',
    };
    return lacksCommunityName(attempt) && !(await confirm(question)) ? {} : save(attempt);
  }

  const unconfirmed = emergency && { ...values, ...emergency };
  return {
    form,
    submit,
    isReady: (changes?: Changes) => Object.keys(check(changes)).length === 0,
    isBusy: write.isBusy,
    isInDoubt: write.isInDoubt,
    failure: write.failure,
    /** The emergency that waits for its confirmation. */
    emergency: unconfirmed && {
      values: unconfirmed,
      draft: bodyOf(unconfirmed),
      confirm: () => void save(unconfirmed),
      cancel: () => setEmergency(undefined),
    },
  };
}

export type SendFlow = ReturnType<typeof useSendFlow>;
