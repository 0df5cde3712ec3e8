import { useEffect, useEffectEvent, useRef } from 'react';

/** Calls back when a value that was known becomes another. Its first arrival is no change. */
export function useOnChange(value: unknown, onChange: () => void): void {
  const known = useRef(value);
  const callBack = useEffectEvent(onChange);
  useEffect(() => {
    if (value === undefined) return;
    if (known.current !== undefined && known.current !== value) callBack();
    known.current = value;
  }, [value]);
}
