import type { Template } from '@hearthline/shared-api/content';
import type { Event } from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';
import { useUnsavedChangesGuard, type WriteFailure } from '@hearthline/shared-ui';
import { useState } from 'react';
import { type MessageSource, type MessageValues, valuesOf } from '../values/message-values';
import { atTheirFields, type Problems } from '../values/problems';

interface MessageFormOptions<Stored> {
  /** What the form holds at first. */
  start: MessageSource;
  /** The event or template that is being changed. */
  stored?: Stored;
  /** The date that names the occurrence, when only that one changes. */
  date?: string;
  isTemplate?: boolean;
  isReadOnly?: boolean;
  /** Of the question about unsaved changes. */
  leavingTitle?: string;
}

type Rule = (values: MessageValues) => Problems;

/** A message while it is being written, whether it is a broadcast, a template, an event or a survey. */
export function useMessageForm<Stored extends Event | Template = Event>(options: MessageFormOptions<Stored>) {
  const { start, date, isTemplate = false, isReadOnly = false } = options;
  const { info } = useActiveSession();
  const [values, setValues] = useState(() => valuesOf(start, info));
  const [edits, setEdits] = useState({ made: 0, saved: 0 });
  const [stored, setStored] = useState(options.stored);
  const [newer, setNewer] = useState<Stored>();
  /** That of the last attempt. Nothing is marked as wrong before the first. */
  const [rule, setRule] = useState<{ apply: Rule }>();
  const [refused, setRefused] = useState<Problems>({});
  const [refusals, setRefusals] = useState(0);
  const isChanged = edits.made !== edits.saved;
  const guard = useUnsavedChangesGuard(isChanged && !isReadOnly, options.leavingTitle);

  function count(problems: Problems): Problems {
    if (Object.keys(problems).length > 0) setRefusals((now) => now + 1);
    return problems;
  }

  return {
    ...guard,
    values,
    stored,
    date,
    isTemplate,
    isReadOnly,
    isChanged,
    /** Somebody else's newer save. */
    newer,
    problems: { ...refused, ...rule?.apply(values) } as Partial<Problems>,
    /** How many attempts have met problems, so that each can lead to them. */
    refusals,
    change(changes: Partial<MessageValues>) {
      // The choices were made for the dates of one rule.
      const hasOtherDates = 'RRule' in changes || 'StartDate' in changes;
      setValues((now) => ({ ...now, ...(hasOtherDates && { ExceptionChoices: [] }), ...changes }));
      setEdits((now) => ({ ...now, made: now.made + 1 }));
      setRefused({});
    },
    /** Gives what is wrong by this rule, and marks it from now on. */
    check(apply: Rule): Problems {
      setRule({ apply });
      setRefused({});
      return count(apply(values));
    },
    /** Shows why the server did not save, and gives the fields that it refused. */
    fail({ current, fields }: Pick<WriteFailure<Stored>, 'current' | 'fields'>): Problems {
      const problems = atTheirFields(fields, values);
      if (current) setNewer(current);
      setRefused(problems);
      return count(problems);
    },
    /** For a form that stays open after a save. `update` amends its values without making them unsaved. */
    markSaved(saved: Stored, update: (now: MessageValues) => MessageValues) {
      setStored(saved);
      setValues(update);
      setEdits((now) => ({ ...now, saved: edits.made }));
    },
    /** Goes on from the newer save, with its values or with those typed here. */
    settleConflict(keep: 'mine' | 'theirs') {
      setStored(newer);
      setNewer(undefined);
      if (keep === 'mine' || !newer) return;
      setValues(valuesOf(newer, info));
      setEdits({ made: 0, saved: 0 });
    },
  };
}

export type EventForm = ReturnType<typeof useMessageForm<Event>>;
export type TemplateForm = ReturnType<typeof useMessageForm<Template>>;
export type MessageForm = EventForm | TemplateForm;

export interface FormProps {
  form: MessageForm;
}
