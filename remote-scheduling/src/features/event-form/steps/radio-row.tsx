import { chakra, Fieldset, Flex } from '@hearthline/shared-ui';
import { useId } from 'react';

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
  const name = useId();
  return (
    <Fieldset.Root invalid={Boolean(error)} spaceY="1.5" minW="0">
      <Fieldset.Legend>{legend}</Fieldset.Legend>
      <Flex gap="2" wrap="wrap">
        {options.map(([option, label]) => (
          <chakra.label
            key={option}
            display="flex"
            alignItems="center"
            gap="2"
            px="3"
            py="2"
            textStyle="sm"
            fontWeight="medium"
            cursor="button"
            borderWidth="1px"
            borderRadius="l2"
            {...(option === value && { borderColor: 'brand.600', bg: 'brand.50' })}
          >
            <chakra.input
              type="radio"
              name={name}
              accentColor="brand.600"
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </chakra.label>
        ))}
      </Flex>
      <Fieldset.ErrorText>{error}</Fieldset.ErrorText>
    </Fieldset.Root>
  );
}
