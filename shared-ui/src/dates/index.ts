// By the package's name, so that a remote gets the host's copy, whose calendar knows of open dialogs.
export {
  DateField,
  DateInput,
  type DateRange,
  DateRangeField,
  DateRangeInput,
  TimeField,
  TimeInput,
} from '@hearthline/shared-ui';
