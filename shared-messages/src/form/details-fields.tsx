import { Slot } from '@hearthline/platform';
import { type Language, LANGUAGES } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';
import { FieldFrame, Select, Stack } from '@hearthline/shared-ui';
import { TextBox } from './text-box';
import type { FormProps } from './use-message-form';

/** `isNeeded` shows it also where the account does not offer the choice. */
export function LanguageField({ form: { values, change }, isNeeded }: FormProps & { isNeeded?: boolean }) {
  if (!useActiveSession().info.AccountDetail.AllowInputLanguageSelection && !isNeeded) return null;
  return (
    <FieldFrame label="Input Language" hint="The language that you write in.">
      {(aria) => (
        <Select
          {...aria}
          options={LANGUAGES}
          value={values.SourceLanguage}
          onChange={({ target }) => change({ SourceLanguage: target.value as Language })}
        />
      )}
    </FieldFrame>
  );
}

export function DetailsFields({ form }: FormProps) {
  const { values, change, problems, isTemplate } = form;
  const field = (name: 'Name' | 'Description' | 'Location') => ({
    label: name,
    value: values[name],
    error: problems[name],
    onChange: (value: string) => change({ [name]: value }),
  });
  return (
    <Stack gap="4" maxW="2xl">
      <TextBox
        {...field('Name')}
        required
        maxLength={50}
        hint={isTemplate ? 'Only staff see it.' : 'It names the event in the calendar and in reports.'}
      />
      <TextBox
        {...field('Description')}
        rows={2}
        maxLength={600}
        hint={isTemplate ? 'When a colleague should use this template.' : undefined}
      />
      <TextBox {...field('Location')} maxLength={200} hint="Fills the Location merge field." />
      <LanguageField form={form} />
      <Slot id="label-picker@1" props={{ value: values.Labels, onChange: (Labels) => change({ Labels }) }} />
    </Stack>
  );
}
