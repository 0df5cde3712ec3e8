import type { ProfileField } from '@hearthline/shared-api/people';
import { useFieldLabels } from '../../profile/use-field-labels';
import type { SectionProps } from './form-values';

/** Gives the props of one of the profile's fields, under the account's label. */
export function useFields({ control, disabled }: SectionProps) {
  const labels = useFieldLabels();
  return (name: ProfileField) => ({ control, disabled, name, label: labels[name] });
}
