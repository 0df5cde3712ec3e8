import { Fieldset, Flex, RadioOptions } from '@hearthline/shared-ui';

interface RadioRowProps<Value extends string> {
  legend: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

export function RadioRow<Value extends string>({
  legend,
  options,
  value,
  onChange,
  error,
}: RadioRowProps<Value>) {
  return (
    <Fieldset.Root invalid={Boolean(error)} spaceY="1.5" minW="0">
      <Fieldset.Legend>{legend}</Fieldset.Legend>
      <Flex gap="2" wrap="wrap">
        <RadioOptions options={options} value={value} onChange={onChange} />
      </Flex>
      <Fieldset.ErrorText>{error}</Fieldset.ErrorText>
    </Fieldset.Root>
  );
}
