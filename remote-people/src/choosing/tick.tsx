import { Center } from '@hearthline/shared-ui';
import { Check, Minus } from 'lucide-react';

/** The look of a checkbox, for a row that is itself the control. */
export function Tick({ checked }: { checked: boolean | 'mixed' }) {
  const Icon = checked === 'mixed' ? Minus : Check;
  return (
    <Center
      as="span"
      aria-hidden
      boxSize="5"
      flexShrink="0"
      borderWidth="1px"
      borderRadius="l1"
      color="white"
      borderColor={checked ? 'brand.solid' : 'fg.muted'}
      bg={checked ? 'brand.solid' : 'bg.panel'}
    >
      {checked && <Icon size={14} strokeWidth={3} />}
    </Center>
  );
}
