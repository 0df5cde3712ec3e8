import { Input, InputGroup, type InputGroupProps } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

const DEBOUNCE_MS = 200;

interface SearchInputProps extends Omit<InputGroupProps, 'children' | 'onChange'> {
  /** The name for screen readers, and the placeholder unless one is given. */
  label: string;
  placeholder?: string;
  value: string;
  /** Called once typing pauses. */
  onChange: (value: string) => void;
}

export function SearchInput({ label, placeholder = label, value, onChange, ...rest }: SearchInputProps) {
  const [text, setText] = useState(value);
  const reported = useRef(value);
  const report = useEffectEvent(onChange);

  // Our own report coming back must not undo the keys typed since.
  useEffect(() => {
    if (value === reported.current) return;
    reported.current = value;
    setText(value);
  }, [value]);

  useEffect(() => {
    if (text === reported.current) return;
    const timer = setTimeout(() => {
      reported.current = text;
      report(text);
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <InputGroup
      startElement={<Search size={16} aria-hidden />}
      flex="1 1 14rem"
      maxW={{ md: 'sm' }}
      {...rest}
    >
      <Input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        maxLength={100}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </InputGroup>
  );
}
