import type { ConfigurationForm } from './use-configuration-form';

export interface TabProps {
  form: ConfigurationForm;
  isEditing: boolean;
  /** The account's phone numbers. */
  lines: string[];
  /** Every question list, as a select's options. */
  lists: { value: string; label: string; disabled: boolean }[];
}
