import {
  createTemplates,
  listTemplates,
  type Template,
  updateTemplate,
} from '@hearthline/shared-api/content';
import { usePermission } from '@hearthline/shared-auth';
import { templateOf, type TemplateForm } from '@hearthline/shared-messages';
import { newIdempotencyKey, type Send, toast, useWrite } from '@hearthline/shared-ui';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { withStoredFiles } from './template-files';

const AUTOSAVE_MS = 120_000;
const NOTICE_MS = 5000;

type Way = 'autosave' | 'draft' | 'finished';

/** Saves a template, and its draft every two minutes. Saves go one after another, each with the version that the last gave. */
export function useTemplateSaves(form: TemplateForm) {
  const { values, stored } = form;
  const [saving, setSaving] = useState<Way>();
  const [autosave, setAutosave] = useState<'done' | 'failed'>();
  // It outlives a success: who may only create templates saves over the first one by repeating its key.
  const [idempotencyKey] = useState(newIdempotencyKey);
  /** A save that waited its turn needs the copy that the one before it gave. */
  const last = useRef(stored);
  useEffect(() => void (last.current = stored), [stored]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const write = useWrite<Template>({ refresh: [listTemplates], handles: 'all' });
  const mayUpdate = usePermission('Templates:Update');
  const isDraft = stored?.IsDraft ?? true;

  async function request(way: Way, send: Send): Promise<Template> {
    const body = { ...templateOf(values, way !== 'finished'), Version: last.current?.Version };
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
      form.markSaved(saved, (now) => (saved.IsDraft ? withStoredFiles(now, values, saved) : now));
      setAutosave(way === 'autosave' ? 'done' : undefined);
      return saved;
    });
    if (!failure) return result;
    const problems = Object.values(failure.fields);
    // An autosave never turns the page on someone who is typing.
    form.fail(way === 'autosave' ? { ...failure, fields: {} } : failure);
    if (way === 'autosave') setAutosave('failed');
    if (problems.length === 0) toast.error(failure.message);
    else if (way === 'autosave') toast.error(['Autosave error:', ...problems].join('\n• '));
    return undefined;
  }

  function save(way: Way): Promise<Template | undefined> {
    setSaving(way);
    const turn = queue.current.then(() => attempt(way));
    queue.current = turn;
    return turn.finally(() => queue.current === turn && setSaving(undefined));
  }

  const onTick = useEffectEvent(() => {
    const isDue = !form.isReadOnly && isDraft && form.isChanged && values.Name.trim();
    if (isDue && !saving && !form.newer) void save('autosave');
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
    save,
    isDraft,
    isBusy: saving === 'draft' || saving === 'finished',
    autosave: autosave === 'failed' && !form.isChanged ? undefined : autosave,
  };
}
