import { type ChangeEvent, type Ref, useState } from 'react';
import type { FrameProps } from '../form/field-frame';
import { type Reading, showDates } from './masks';

export interface MaskedProps<Value> extends FrameProps {
  value: Value;
  /** Called when the text is complete and right, or empty. */
  onChange: (value: Value) => void;
  /** Called with any other text. */
  onInvalid?: (text: string) => void;
  onBlur?: () => void;
  error?: string;
  name?: string;
  ref?: Ref<HTMLInputElement>;
}

interface Format {
  mask: (text: string) => string;
  read: (text: string) => Reading;
}

/** Holds what is being typed, which is no value yet, and says what is wrong with it once the user is done. */
export function useMaskedText(props: MaskedProps<string>, { mask, read }: Format) {
  const { value, onChange, onInvalid, onBlur, label, hint, required, disabled, error, name, ref } = props;
  const [text, setText] = useState(() => showDates(value));
  const [isDone, setDone] = useState(false);
  const [seen, setSeen] = useState(value);
  const [reported, setReported] = useState<string>();

  if (value !== seen) {
    setSeen(value);
    setReported(undefined);
    if (value !== reported) setText(showDates(value));
  }

  function enter(next: string) {
    const reading = read(next);
    setText(next);
    setDone(false);
    if (reading.problem === undefined) {
      setReported(reading.value);
      onChange(reading.value);
    } else if (onInvalid) {
      setReported(next);
      onInvalid(next);
    }
  }

  /** The user has left the field, with this text in it. */
  function finish(last: string) {
    if (last !== text) enter(last);
    const reading = read(last);
    if (reading.problem === undefined) setText(showDates(reading.value));
    setDone(true);
    onBlur?.();
  }

  const reading = read(text);
  return {
    enter,
    finish,
    /** The text's value, or empty. */
    current: reading.problem === undefined ? reading.value : '',
    frame: {
      label,
      hint,
      required,
      disabled,
      error: (isDone || error ? reading.problem : undefined) ?? error,
    },
    input: {
      name,
      ref,
      value: text,
      autoComplete: 'off',
      inputMode: 'numeric' as const,
      onChange({ target }: ChangeEvent<HTMLInputElement>) {
        // Masking a deletion would put a separator back, and masking the middle would move the caret.
        const isAdding = !text.startsWith(target.value) && target.selectionStart === target.value.length;
        enter(isAdding ? mask(target.value) : target.value);
      },
      onBlur: () => finish(text),
    },
  };
}
