import { Button, type ButtonProps } from '@chakra-ui/react';

interface DialogButtonsProps extends ButtonProps {
  onCancel: () => void;
  cancelDisabled?: boolean;
}

/** A dialog's usual footer: Cancel, then the primary button, which takes the other props. */
export function DialogButtons({ onCancel, cancelDisabled, ...primary }: DialogButtonsProps) {
  return (
    <>
      <Button variant="outline" disabled={cancelDisabled} onClick={onCancel}>
        Cancel
      </Button>
      <Button colorPalette="brand" {...primary} />
    </>
  );
}
