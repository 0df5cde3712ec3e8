import { ANY_STATE } from '@hearthline/shared-api/followup';
import { useState } from 'react';
import {
  atLeast,
  blankPair,
  blankTransition,
  type ConfigurationValues,
  LEAST_TRANSITIONS,
  splitAtCommas,
} from './configuration-values';
import type { ConfigurationForm } from './use-configuration-form';

/** New states clear every choice that names one. Those that still apply can be brought back. */
export function useStateChoices(form: ConfigurationForm, isEditing: boolean) {
  const [cleared, setCleared] = useState<ConfigurationValues>();
  if (cleared && !isEditing) setCleared(undefined);

  function keepOnly(states: string[], from: ConfigurationValues) {
    const kept = (state: string) => (states.includes(state) ? state : '');
    const applies = ({ From, To }: { From: string; To: string }) => Boolean(kept(From) && kept(To));
    const options = { shouldDirty: true };
    for (const name of ['StartState', 'EndState', 'DeceasedState', 'OptedOutState'] as const)
      form.setValue(name, kept(from[name]), options);
    form.setValue(
      'Transitions',
      atLeast(LEAST_TRANSITIONS, from.Transitions.filter(applies), blankTransition),
      options,
    );
    form.setValue('Forbidden', atLeast(1, from.Forbidden.filter(applies), blankPair), options);
  }

  return {
    wereCleared: Boolean(cleared),
    clear() {
      const values = { ...form.getValues() };
      setCleared(cleared ?? values);
      keepOnly([], values);
    },
    restore() {
      if (cleared) keepOnly([ANY_STATE, ...splitAtCommas(form.getValues('States'))], cleared);
      setCleared(undefined);
    },
  };
}
