import { type Language, LANGUAGES } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';
import { Field, Flex, Input, LengthCounter, Select, Stack, Textarea } from '@hearthline/shared-ui';
import LabelPicker from '../../../labels/label-picker';
import type { StepProps } from './use-template-editor';

const FIELDS = [
  { name: 'Name', max: 50, Control: Input, hint: 'Only staff see it.' },
  { name: 'Description', max: 600, Control: Textarea, hint: 'When a colleague should use this template.' },
  { name: 'Location', max: 200, Control: Input, hint: 'Fills the Location merge field.' },
] as const;

export function GeneralStep({ values, change, problems }: StepProps) {
  const { AllowInputLanguageSelection } = useActiveSession().info.AccountDetail;
  return (
    <Stack layerStyle="surface" p={{ base: '4', md: '5' }} gap="4" css={{ '& > *': { maxW: '2xl' } }}>
      {FIELDS.map(({ name, max, Control, hint }) => (
        <Field.Root key={name} required={name === 'Name'} invalid={Boolean(problems[name])}>
          <Flex justify="space-between" align="baseline" w="full">
            <Field.Label>
              {name} <Field.RequiredIndicator color="fg.muted" />
            </Field.Label>
            <LengthCounter length={values[name].length} max={max} />
          </Flex>
          <Control
            autoComplete="off"
            value={values[name]}
            onChange={({ target }: { target: { value: string } }) => change({ [name]: target.value })}
          />
          <Field.ErrorText>{problems[name]}</Field.ErrorText>
          <Field.HelperText>{hint}</Field.HelperText>
        </Field.Root>
      ))}
      {AllowInputLanguageSelection && (
        <Field.Root>
          <Field.Label>Input Language</Field.Label>
          <Select
            options={LANGUAGES}
            value={values.SourceLanguage}
            onChange={({ target }) => change({ SourceLanguage: target.value as Language })}
          />
          <Field.HelperText>The language that you write in.</Field.HelperText>
        </Field.Root>
      )}
      <LabelPicker value={values.Labels} onChange={(Labels) => change({ Labels })} />
    </Stack>
  );
}
