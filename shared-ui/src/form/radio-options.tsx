import { chakra } from '@chakra-ui/react';
import { useId } from 'react';

interface RadioOptionsProps<Value extends string> {
  /** Each value with its label. */
  options: readonly (readonly [Value, string])[];
  value: string;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

/** Framed radio buttons. The caller lays them out, and names the group. */
export function RadioOptions<Value extends string>({
  options,
  value,
  onChange,
  disabled,
}: RadioOptionsProps<Value>) {
  const name = useId();
  return options.map(([option, label]) => (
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
        disabled={disabled}
        checked={option === value}
        onChange={() => onChange(option)}
      />
      {label}
    </chakra.label>
  ));
}
