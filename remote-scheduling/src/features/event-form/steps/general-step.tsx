import { Slot } from '@hearthline/platform';
import { type Language, LANGUAGES } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';
import { FieldFrame, Grid, Input, Section, Select, Stack, Textarea } from '@hearthline/shared-ui';
import type { StepProps } from '../event-values';
import { BlanksSection } from './blanks-section';
import { WhenSection } from './when-section';

const FIELDS = [
  { name: 'Name', max: 50, Control: Input, hint: 'It names the event in the calendar and in reports.' },
  { name: 'Description', max: 600, Control: Textarea, hint: undefined },
  { name: 'Location', max: 200, Control: Input, hint: 'Fills the Location merge field.' },
] as const;

export function GeneralStep(props: StepProps) {
  const { values, change, problems } = props;
  const { AllowInputLanguageSelection } = useActiveSession().info.AccountDetail;
  return (
    <Stack gap="5">
      <BlanksSection {...props} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'repeat(2, minmax(0, 1fr))' }}
        gap="5"
        alignItems="start"
      >
        <Section title="Details">
          <Stack gap="4">
            {FIELDS.map(({ name, max, Control, hint }) => (
              <FieldFrame
                key={name}
                label={name}
                hint={hint}
                required={name === 'Name'}
                error={problems[name]}
                counter={{ length: values[name].length, max }}
              >
                {(aria) => (
                  <Control
                    {...aria}
                    autoComplete="off"
                    value={values[name]}
                    onChange={({ target }: { target: { value: string } }) => change({ [name]: target.value })}
                  />
                )}
              </FieldFrame>
            ))}
            {AllowInputLanguageSelection && (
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
            )}
            <Slot
              id="label-picker@1"
              props={{ value: values.Labels, onChange: (Labels) => change({ Labels }) }}
            />
          </Stack>
        </Section>
        <WhenSection {...props} />
      </Grid>
    </Stack>
  );
}
