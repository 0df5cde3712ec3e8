import {
  createProfiles,
  getProfile,
  listConsentChanges,
  listGroups,
  listProfiles,
  OPT_INS,
  type Profile,
  PROFILE_FIELDS,
  updateProfile,
} from '@hearthline/shared-api/people';
import { useActiveSession, useRefresh } from '@hearthline/shared-auth';
import {
  showServerErrors,
  toast,
  useConfirm,
  useSchemaForm,
  useUnsavedChangesGuard,
  useWrite,
} from '@hearthline/shared-ui';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { v4 as uuid } from 'uuid';
import { fullName } from '../../profile/profile-facts';
import { useFieldLabels } from '../../profile/use-field-labels';
import { type CheckedValues, ProfileForm, toFormValues, toInput } from './form-values';
import { type Conflict, mergeEdits } from './merge-edits';
import { useDuplicateQuestion } from './likely-duplicates';

interface EditorOptions {
  /** Without it, the form makes a new profile. */
  loaded?: Profile;
  /** What a new profile starts with. */
  start?: Partial<Profile>;
  /** Where to go after a save, in place of the list. */
  onSaved?: () => Promise<void>;
}

/** The state and actions of the form. The typing lives here, so it outlasts a change of tab. */
export function useProfileEditor({ loaded, start, onSaved }: EditorOptions) {
  // The copy that the typing started from.
  const [base, setBase] = useState(loaded);
  const [id] = useState(() => loaded?.CustomerProfileID ?? uuid());
  const [conflict, setConflict] = useState<Conflict>();
  const CustomFields = Object.fromEntries(
    useActiveSession().info.CustomFields.map(({ FieldName }) => [FieldName, '']),
  );
  const form = useSchemaForm(ProfileForm, toFormValues(loaded ?? { CustomFields, ...start }));
  const { isDirty, isSubmitting } = form.formState;
  const guard = useUnsavedChangesGuard(isDirty);
  const labels = useFieldLabels();
  const confirm = useConfirm();
  const isSomeoneNew = useDuplicateQuestion(id);
  const navigate = useNavigate();
  const refresh = useRefresh();
  const write = useWrite<Profile>({
    form,
    refresh: [getProfile, listConsentChanges],
    handles: ['stale', 'conflict'],
    isFinal: true,
  });

  // The page may have opened on a cached copy.
  useEffect(() => {
    if (!loaded || !base || loaded.Version <= base.Version || isDirty) return;
    setBase(loaded);
    form.reset(toFormValues(loaded));
  }, [loaded, base, isDirty, form]);

  async function leave(message: string) {
    toast.success(message);
    guard.allowLeaving();
    await (onSaved ? onSaved() : navigate('/profiles'));
    void refresh(listProfiles, listGroups);
  }

  async function store(values: CheckedValues) {
    const input = toInput(values);
    const update = () =>
      write.run((send) =>
        send(updateProfile, { params: { id }, body: { ...input, Version: base?.Version } }),
      );
    if (base) return update();
    const created = await write.run((send) =>
      send(createProfiles, { body: [{ ...input, CustomerProfileID: id }] }),
    );
    // An earlier try, with other values, arrived though its answer did not.
    return created.failure?.status === 409 ? update() : created;
  }

  function takeIn(current: Profile): Conflict {
    const { merged, conflict } = mergeEdits(
      toFormValues(base),
      form.getValues(),
      toFormValues(current),
      labels,
    );
    form.reset(toFormValues(current));
    form.reset(merged, { keepDefaultValues: true });
    setBase(current);
    return conflict;
  }

  /** Takes in a copy that this user's own action made, such as archiving. Only someone else's edit is announced. */
  function catchUp(current: Profile) {
    const found = takeIn(current);
    if (found.changes.some(({ isDisputed }) => isDisputed)) setConflict(found);
  }

  async function save(values: CheckedValues) {
    const question = {
      title: 'Save without any opt-in?',
      message: `${fullName(values)} has not opted in to texts, calls or email, and will be left out of broadcasts.`,
      confirmLabel: 'Save anyway',
    };
    if (!base && !(await isSomeoneNew(values))) return;
    if (!OPT_INS.some((optIn) => values[optIn]) && !(await confirm(question))) return;
    const { isDone, failure } = await store(values);
    if (failure?.kind === 'conflict') showServerErrors(form, failure.error);
    if (failure?.current) setConflict(takeIn(failure.current));
    if (isDone) await leave(base ? 'Profile successfully updated' : 'Profile successfully created');
  }

  const submit = form.handleSubmit(save, (errors) => {
    const fields = PROFILE_FIELDS.filter((field) => field in errors).map((field) => labels[field]);
    const custom = form.getValues('Custom').filter((_, at) => errors.Custom?.[at]);
    const names = [...fields, ...custom.map(({ name }) => name)];
    toast.error(`Please check ${names.join(', ')} before saving the profile.`);
  });

  return { id, isNew: !loaded, control: form.control, submit, isSubmitting, conflict, catchUp, leave, guard };
}
export type Editor = ReturnType<typeof useProfileEditor>;
