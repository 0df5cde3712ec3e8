import {
  createTemplates,
  listTemplates,
  type Template,
  updateTemplate,
} from '@hearthline/shared-api/content';
import { usePermission } from '@hearthline/shared-auth';
import { newIdempotencyKey, type Send, toast, useUnsavedChangesGuard, useWrite } from '@hearthline/shared-ui';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { failureText } from './save-failure';
import { type TemplateValues, withStoredFiles } from './template-values';

const AUTOSAVE_MS = 120_000;
const NOTICE_MS = 5000;

type Way = 'autosave' | 'draft' | 'finished';

/** A template's values and their saving. Saves go one after another, each with the version that the last gave. */
export function useTemplateEditor(initial: TemplateValues, original: Template | undefined) {
  const [values, setValues] = useState(initial);
  const [edits, setEdits] = useState({ made: 0, saved: 0 });
  const [stored, setStored] = useState(original);
  const [saving, setSaving] = useState<Way>();
  const [refused, setRefused] = useState<Record<string, string>>({});
  /** Somebody else's newer save. */
  const [newer, setNewer] = useState<Template>();
  const [autosave, setAutosave] = useState<'done' | 'failed'>();
  // It outlives a success: who may only create templates saves over the first one by repeating its key.
  const [idempotencyKey] = useState(newIdempotencyKey);
  const last = useRef(original);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const write = useWrite<Template>({ refresh: [listTemplates], handles: 'all' });
  const mayUpdate = usePermission('Templates:Update');
  const maySave = mayUpdate || !original;
  const isDraft = stored?.IsDraft ?? true;
  const isChanged = edits.made !== edits.saved;
  const guard = useUnsavedChangesGuard(isChanged && maySave);

  async function request(way: Way, send: Send): Promise<Template> {
    const body = { ...values, IsDraft: way !== 'finished', Version: last.current?.Version };
    const isAutosave = way === 'autosave';
    if (last.current && mayUpdate) {
      const kind = values.EventType === 'Transaction' ? 'transactional' : 'template';
      return send(updateTemplate, {
        params: { id: last.current.ID, suffix: isAutosave ? 'autosave' : kind },
        body,
      });
    }
    const [made] = await send(createTemplates, {
      body: [body],
      query: { autosave: isAutosave },
      idempotencyKey,
    });
    if (!made) throw new Error('The server did not confirm the template.');
    return made;
  }

  async function attempt(way: Way): Promise<Template | undefined> {
    const { result, failure } = await write.run(async (send) => {
      const saved = await request(way, send);
      last.current = saved;
      setStored(saved);
      setEdits((now) => ({ ...now, saved: edits.made }));
      if (saved.IsDraft) setValues((now) => withStoredFiles(now, values, saved));
      setAutosave(way === 'autosave' ? 'done' : undefined);
      return saved;
    });
    if (!failure) return result;
    if (failure.current) setNewer(failure.current);
    if (way === 'autosave') setAutosave('failed');
    else setRefused(failure.fields);
    toast.error(failureText(failure, way === 'autosave' ? 'Autosave error:' : 'The template was not saved:'));
    return undefined;
  }

  function save(way: Way): Promise<Template | undefined> {
    setSaving(way);
    const turn = queue.current.then(() => attempt(way));
    queue.current = turn;
    return turn.finally(() => queue.current === turn && setSaving(undefined));
  }

  const onTick = useEffectEvent(() => {
    if (maySave && isDraft && isChanged && values.Name.trim() && !saving && !newer) void save('autosave');
  });
  useEffect(() => {
    const timer = setInterval(() => onTick(), AUTOSAVE_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (autosave !== 'done') return;
    const timer = setTimeout(() => setAutosave(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [autosave]);

  return {
    ...{ values, stored, isDraft, maySave, saving, refused, newer, autosave, save },
    allowLeaving: guard.allowLeaving,
    change(changes: Partial<TemplateValues>) {
      setValues((now) => ({ ...now, ...changes }));
      setEdits((now) => ({ ...now, made: now.made + 1 }));
      setRefused({});
    },
    /** Goes on from the newer save, either with its values or with those typed here. */
    settleConflict(theirs?: TemplateValues) {
      last.current = newer;
      setStored(newer);
      setNewer(undefined);
      setAutosave(undefined);
      if (!theirs) return;
      setValues(theirs);
      setEdits({ made: 0, saved: 0 });
    },
  };
}

export interface StepProps {
  values: TemplateValues;
  change: (changes: Partial<TemplateValues>) => void;
  problems: Record<string, string | undefined>;
}
