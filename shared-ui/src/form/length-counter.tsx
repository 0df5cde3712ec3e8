import { Text } from '@chakra-ui/react';

export function LengthCounter({ id, length, max }: { id?: string; length: number; max: number }) {
  return (
    <Text
      id={id}
      textStyle="xs"
      fontVariantNumeric="tabular-nums"
      color={length > max ? 'fg.error' : 'fg.muted'}
    >
      {length}/{max}
    </Text>
  );
}
