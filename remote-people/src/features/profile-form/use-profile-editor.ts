import {
  createProfiles,
  getProfile,
  listConsentChanges,
  listGroups,
  listProfiles,
  OPT_INS,
  PROFILE_FIELDS,
  updateProfile,
  type Profile,
} from '@hearthline/shared-api';
import { callApi, isApiError, useActiveSession, useRefresh } from '@hearthline/shared-auth';
import {
  showServerErrors,
  toast,
  useConfirm,
  useSchemaForm,
  useUnsavedChangesGuard,
} from '@hearthline/shared-ui';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { v4 as uuid } from 'uuid';
import { fullName } from '../profiles/profile-facts';
import { useFieldLabels } from '../profiles/use-field-labels';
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

  async function send(values: CheckedValues) {
    const input = toInput(values);
    const update = () =>
      callApi(updateProfile, { params: { id }, body: { ...input, Version: base?.Version } });
    if (base) return update();
    return callApi(createProfiles, { body: [{ ...input, CustomerProfileID: id }] }).catch(
      (error: unknown) => {
        // An earlier try arrived, though its answer did not.
        if (isApiError(error) && error.status === 409) return update();
        throw error;
      },
    );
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
    try {
      await send(values);
    } catch (error) {
      if (!isApiError(error) || !error.body.Current) return showServerErrors(form, error);
      setConflict(takeIn(error.body.Current as Profile));
      void refresh(getProfile);
      return;
    }
    void refresh(getProfile, listConsentChanges);
    await leave(base ? 'Profile successfully updated' : 'Profile successfully created');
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
