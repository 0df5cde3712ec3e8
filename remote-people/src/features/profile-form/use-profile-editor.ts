import {
  createProfiles,
  deleteProfile,
  getProfile,
  listGroups,
  listProfiles,
  OPT_INS,
  updateProfile,
  type Profile,
} from '@hearthline/shared-api';
import { callApi, isApiError, useRefresh } from '@hearthline/shared-auth';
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
import { type CheckedValues, FORM_FIELDS, FORM_LABELS, ProfileForm, toFormValues } from './form-values';
import { mergeEdits, type TheirChange } from './merge-edits';

/** The state and actions of the form, for a profile or, without one, for a new one. */
export function useProfileEditor(loaded?: Profile) {
  // The copy that the typing started from.
  const [base, setBase] = useState(loaded);
  const [id] = useState(() => loaded?.CustomerProfileID ?? uuid());
  const [theirChanges, setTheirChanges] = useState<TheirChange[]>();
  const [isDeleting, setDeleting] = useState(false);
  const form = useSchemaForm(ProfileForm, toFormValues(loaded));
  const { isDirty, isSubmitting } = form.formState;
  const guard = useUnsavedChangesGuard(isDirty);
  const confirm = useConfirm();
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
    await navigate('/profiles');
    void refresh(listProfiles, listGroups);
  }

  async function send(values: CheckedValues) {
    const update = () =>
      callApi(updateProfile, { params: { id }, body: { ...values, Version: base?.Version } });
    if (base) return update();
    return callApi(createProfiles, { body: [{ ...values, CustomerProfileID: id }] }).catch(
      (error: unknown) => {
        // An earlier try arrived, though its answer did not.
        if (isApiError(error) && error.status === 409) return update();
        throw error;
      },
    );
  }

  function takeIn(current: Profile) {
    const { merged, changes } = mergeEdits(toFormValues(base), form.getValues(), toFormValues(current));
    form.reset(toFormValues(current));
    form.reset(merged, { keepDefaultValues: true });
    setBase(current);
    setTheirChanges(changes);
  }

  async function save(values: CheckedValues) {
    const question = {
      title: 'Save without any opt-in?',
      message: `${values.FirstName} ${values.LastName} has not opted in to texts, calls or email, and will be left out of broadcasts.`,
      confirmLabel: 'Save anyway',
    };
    if (!OPT_INS.some((optIn) => values[optIn]) && !(await confirm(question))) return;
    try {
      await send(values);
    } catch (error) {
      if (isApiError(error) && error.body.Current) takeIn(error.body.Current as Profile);
      else showServerErrors(form, error);
      return;
    }
    void refresh(getProfile);
    await leave(base ? 'Profile successfully updated' : 'Profile successfully created');
  }

  function complain(errors: object) {
    const fields = FORM_FIELDS.filter((field) => field in errors).map((field) => FORM_LABELS[field]);
    toast.error(`Please check ${fields.join(', ')} before saving the profile.`);
  }

  async function remove() {
    const isSure = await confirm({
      title: `Delete ${base?.FirstName} ${base?.LastName}?`,
      message:
        'They will get no more messages. What was sent to them stays in the reports. This cannot be undone.',
      confirmLabel: 'Delete',
      destructive: true,
    });
    if (!isSure) return;
    setDeleting(true);
    await callApi(deleteProfile, { params: { id } }).then(
      () => leave('Profile successfully deleted'),
      toast.error,
    );
    setDeleting(false);
  }

  return {
    id,
    control: form.control,
    submit: form.handleSubmit(save, complain),
    remove,
    isSubmitting,
    isDeleting,
    theirChanges,
  };
}
