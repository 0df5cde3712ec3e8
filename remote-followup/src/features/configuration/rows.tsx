import {
  Box,
  Button,
  FieldFrame,
  IconButton,
  Input,
  Select,
  Text,
  useController,
} from '@hearthline/shared-ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { ConfigurationValues } from './configuration-values';
import type { ConfigurationForm } from './use-configuration-form';

type RowsName = 'Facilities' | 'Transitions' | 'Forbidden' | 'Calls';
type RowErrors = { message?: string } & Partial<
  Record<number, Partial<Record<string, { message?: string }>>>
>;

/** One of the form's lists of rows. */
export function useRows<Name extends RowsName>(form: ConfigurationForm, name: Name) {
  type Row = ConfigurationValues[Name][number];
  const { field, fieldState } = useController({ control: form.control, name: name as RowsName });
  const rows: Row[] = field.value;
  const errors = fieldState.error as RowErrors | undefined;
  const replace: (rows: Row[]) => void = field.onChange;
  return {
    rows,
    replace,
    error: errors?.message,
    add: (row: Row) => replace([...rows, row]),
    remove: (at: number) => replace(rows.filter((_, index) => index !== at)),
    cell: (at: number, part: Exclude<keyof Row, 'key'> & string) => ({
      value: String(rows[at]?.[part] ?? ''),
      error: errors?.[at]?.[part]?.message,
      onChange: (value: string) =>
        replace(rows.map((row, index) => (index === at ? { ...row, [part]: value } : row))),
    }),
  };
}

interface CellProps extends Pick<ComponentProps<typeof Input>, 'type' | 'inputMode' | 'onBlur'> {
  label: string;
  value: string;
  onChange: (value: string) => void;
  error?: string;
  hint?: ReactNode;
  /** Makes it a select. */
  options?: ComponentProps<typeof Select>['options'];
}

export function Cell({ label, error, hint, options, value, onChange, ...input }: CellProps) {
  return (
    <FieldFrame {...{ label, error, hint }}>
      {(aria) =>
        options ? (
          <Select
            {...aria}
            {...{ options, value }}
            placeholder="Choose…"
            onChange={({ target }) => onChange(target.value)}
          />
        ) : (
          <Input
            {...aria}
            {...input}
            value={value}
            autoComplete="off"
            onChange={({ target }) => onChange(target.value)}
          />
        )
      }
    </FieldFrame>
  );
}

export const ROW_STYLE = { display: 'grid', gap: '3', alignItems: 'start', py: '3', borderTopWidth: '1px' };

export function RemoveRow({
  name,
  disabled,
  onClick,
}: {
  name: string;
  disabled: boolean;
  onClick: () => void;
}) {
  return (
    <IconButton
      variant="ghost"
      mt={{ md: '1.625rem' }}
      justifySelf="end"
      aria-label={`Remove ${name}`}
      {...{ disabled, onClick }}
    >
      <Trash2 aria-hidden />
    </IconButton>
  );
}

/** Under the rows: what is wrong with them as a whole, and the button for one more. */
export function RowsFooter(props: { error?: string; label: string; isEditing: boolean; onAdd: () => void }) {
  if (!props.isEditing) return null;
  return (
    <Box pt="1">
      {props.error && (
        <Text role="alert" color="fg.error" textStyle="sm" mb="2">
          {props.error}
        </Text>
      )}
      <Button variant="outline" size="sm" onClick={props.onAdd}>
        <Plus aria-hidden /> {props.label}
      </Button>
    </Box>
  );
}
