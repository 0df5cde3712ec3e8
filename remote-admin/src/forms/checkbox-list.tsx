import { Checkbox, Fieldset, SimpleGrid, Text } from '@hearthline/shared-ui';

interface CheckboxListProps<Value extends string> {
  legend: string;
  options: readonly { value: Value; label: string; hint?: string }[];
  value: readonly string[];
  onChange: (value: Value[]) => void;
  error?: string;
  columns?: Record<string, number>;
}

/** Any number of choices, reported in the order of the options. */
export function CheckboxList<Value extends string>(props: CheckboxListProps<Value>) {
  const { legend, options, value: chosen, onChange, error, columns } = props;
  const toggle = (changed: Value, isOn: boolean) =>
    onChange(
      options.map(({ value }) => value).filter((one) => (one === changed ? isOn : chosen.includes(one))),
    );
  return (
    <Fieldset.Root invalid={Boolean(error)}>
      <Fieldset.Legend>{legend}</Fieldset.Legend>
      <SimpleGrid columns={columns} gap="2.5" mt="3">
        {options.map(({ value, label, hint }) => (
          <Checkbox key={value} checked={chosen.includes(value)} onChange={(isOn) => toggle(value, isOn)}>
            {label}
            {hint && (
              <Text as="span" display="block" textStyle="xs" color="fg.muted">
                {hint}
              </Text>
            )}
          </Checkbox>
        ))}
      </SimpleGrid>
      <Fieldset.ErrorText>{error}</Fieldset.ErrorText>
    </Fieldset.Root>
  );
}
