import { Checkbox as Base } from '@chakra-ui/react';
import type { Ref } from 'react';

interface CheckboxProps extends Omit<Base.RootProps, 'onChange'> {
  onChange: (checked: boolean) => void;
  inputRef?: Ref<HTMLInputElement>;
}

export function Checkbox({ onChange, inputRef, children, ...rest }: CheckboxProps) {
  return (
    <Base.Root minH="6" onCheckedChange={({ checked }) => onChange(checked === true)} {...rest}>
      <Base.HiddenInput ref={inputRef} />
      <Base.Control />
      <Base.Label flex="1" minW="0">
        {children}
      </Base.Label>
    </Base.Root>
  );
}
