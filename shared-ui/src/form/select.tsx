import { NativeSelect } from '@chakra-ui/react';
import type { ComponentProps } from 'react';

export type Option = string | { value: string; label: string; disabled?: boolean };

interface SelectProps extends ComponentProps<typeof NativeSelect.Field> {
  options: readonly Option[];
}

/** The browser's own select, which suits keyboards and phones best. Outside a field it needs an `aria-label`. */
export function Select({ options, width, flex, ...rest }: SelectProps) {
  return (
    <NativeSelect.Root width={width} flex={flex}>
      <NativeSelect.Field {...rest}>
        {options.map((option) => {
          const { value, label, disabled } =
            typeof option === 'string' ? { value: option, label: option, disabled: false } : option;
          return (
            <option key={value} value={value} disabled={disabled}>
              {label}
            </option>
          );
        })}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
