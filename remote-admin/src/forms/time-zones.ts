import { timeZoneOptions } from '@hearthline/shared-ui';

/** `current` is listed even if this browser spells it otherwise. */
export const everyTimeZone = (current: string) =>
  timeZoneOptions([current, ...Intl.supportedValuesOf('timeZone')]);
