import { Button, Flex, Stack, Text } from '@hearthline/shared-ui';
import { type ReactNode, useState } from 'react';
import { blankPattern, type Pattern, patternOf, problemsOf, ruleOf } from './pattern';
import { PatternFields } from './pattern-fields';

interface RecurrenceEditorProps {
  /** An RFC 5545 rule. It is empty while the choice is unfinished, as a weekly one without a day is. */
  value: string;
  onChange: (rule: string) => void;
  startDate: string;
  error?: string;
  /** Shown under a finished rule. */
  children?: ReactNode;
}

export function RecurrenceEditor({ value, onChange, startDate, error, children }: RecurrenceEditorProps) {
  // The fields hold more than the rule does, so they are read from it only when it comes from outside.
  const [held, setHeld] = useState(() => ({ rule: value, pattern: patternOf(value, startDate) }));
  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    if (value !== held.rule) setHeld({ rule: value, pattern: patternOf(value, startDate) });
  }

  function choose(pattern: Pattern) {
    const rule = ruleOf(pattern);
    setHeld({ rule, pattern });
    onChange(rule);
  }

  const { pattern } = held;
  const problems = pattern && problemsOf(pattern);
  const missing = problems?.days ?? problems?.until;

  return (
    <Stack role="group" aria-label="Repeat rule" gap="3">
      {pattern ? (
        <PatternFields
          pattern={pattern}
          startDate={startDate}
          change={(fields) => choose({ ...pattern, ...fields })}
        />
      ) : (
        <Flex gap="3" align="center" wrap="wrap">
          <Text textStyle="sm" color="fg.muted">
            This repeat rule was set elsewhere. It stays as it is unless you replace it.
          </Text>
          <Button size="sm" variant="outline" onClick={() => choose(blankPattern(startDate))}>
            Replace Rule
          </Button>
        </Flex>
      )}
      {(missing ?? error) && (
        <Text role={error && 'alert'} textStyle="sm" color={error ? 'fg.error' : 'fg.muted'}>
          {missing ?? error}
        </Text>
      )}
      {value && children}
    </Stack>
  );
}
