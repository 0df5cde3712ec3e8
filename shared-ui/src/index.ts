// A list, not `export *`: sharing all of Chakra would double what every user downloads.
export {
  Badge,
  Box,
  type BoxProps,
  Button,
  ButtonGroup,
  type ButtonProps,
  Center,
  chakra,
  CloseButton,
  Drawer,
  Field,
  Fieldset,
  Flex,
  type FlexProps,
  Grid,
  Heading,
  HStack,
  IconButton,
  Input,
  Link,
  Menu,
  Portal,
  Progress,
  Separator,
  SimpleGrid,
  Skeleton,
  Spinner,
  Stack,
  type SystemStyleObject,
  Tabs,
  Text,
  Textarea,
  useBreakpointValue,
  VisuallyHidden,
} from '@chakra-ui/react';
export { type Control, useController, type UseFormReturn, useWatch } from 'react-hook-form';
export { CHANNEL_ICONS } from './channels';
export { Logo } from './core/logo';
export { Notice } from './core/notice';
export { DateField, DateRangeField, TimeField } from './dates/date-fields';
export { DateInput, type DateRange, DateRangeInput, TimeInput } from './dates/date-inputs';
export { timeZoneOptions } from './dates/time-zone-options';
export { useConfirm } from './feedback/confirm';
export { Dialog } from './feedback/dialog';
export { DialogButtons } from './feedback/dialog-buttons';
export { EmptyState } from './feedback/empty-state';
export { LoadError } from './feedback/load-error';
export { StatusBadge, type Tone } from './feedback/status-badge';
export { toast } from './feedback/toasts';
export { Checkbox } from './form/checkbox';
export { FieldFrame } from './form/field-frame';
export { CheckboxField, PhoneField, SelectField, TextareaField, TextField } from './form/fields';
export { LengthCounter } from './form/length-counter';
export { maskPhone } from './form/mask-phone';
export { newIdempotencyKey } from './form/new-idempotency-key';
export { RadioOptions } from './form/radio-options';
export { Select } from './form/select';
export { showServerErrors } from './form/show-server-errors';
export { SingleLineField, SingleLineInput } from './form/single-line-input';
export { toSingleLine } from './form/to-single-line';
export { UnsavedChangesProvider } from './form/unsaved-changes-provider';
export { useSchemaForm } from './form/use-schema-form';
export { useUnsavedChangesGuard } from './form/use-unsaved-changes-guard';
export { ActionsMenu } from './list/actions-menu';
export type { Column, Sort } from './list/column-header';
export { DataTable } from './list/data-table';
export { Paginator } from './list/paginator';
export { SearchInput } from './list/search-input';
export { ErrorPage } from './page/error-page';
export { type Load, pollEvery, useLoadFailure } from './page/load';
export { Page } from './page/page';
export { PageHeader } from './page/page-header';
export { saveFile } from './page/save-file';
export { Section } from './page/section';
export { SupportContactContext } from './page/support-contact';
export { useUrlState } from './page/use-url-state';
export { ChannelCheckboxes } from './sending/channel-checkboxes';
export { ChannelName, ChannelNames } from './sending/channel-names';
export { DownloadButton } from './sending/download-button';
export { KeyedAnswers } from './sending/keyed-answers';
export { templateColumns } from './sending/template-columns';
export { UiProvider } from './ui-provider';
export { WizardBar } from './wizard/wizard-bar';
export { WizardTabs } from './wizard/wizard-tabs';
export type { Send } from './write/request-keys';
export { useWrite, type Write } from './write/use-write';
export type { WriteFailure } from './write/write-failure';
