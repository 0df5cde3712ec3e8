import { formatPhone, parsePhone } from '@hearthline/shared-api';
import { Box, Section, timeZoneOptions } from '@hearthline/shared-ui';
import { blankFacility } from './configuration-values';
import { Cell, RemoveRow, ROW_STYLE, RowsFooter, useRows } from './rows';
import type { TabProps } from './tab-props';

/** Follow-up calls US numbers only. */
const zoneOptions = (current: string) => timeZoneOptions([current]);

export function Facilities({ form, isEditing, lines }: TabProps) {
  const { rows, cell, add, remove, error } = useRows(form, 'Facilities');
  return (
    <Section
      title="Facilities"
      description="Calls show the facility’s caller ID and follow its clock. Patients of a facility that is renamed or removed get the account’s number and time zone."
    >
      {rows.map((row, at) => {
        const callerId = cell(at, 'CallerId');
        const number = parsePhone(row.CallerId);
        return (
          <Box
            key={row.key}
            role="group"
            aria-label={`Facility ${at + 1}`}
            {...ROW_STYLE}
            gridTemplateColumns={{ md: '1fr 1fr 1fr auto' }}
          >
            <Cell label="Facility Name" {...cell(at, 'Name')} />
            <Cell
              label="Caller ID"
              type="tel"
              {...callerId}
              onBlur={() => callerId.onChange(formatPhone(row.CallerId))}
              hint={
                number &&
                !lines.includes(number) &&
                'Not one of this account’s numbers. The carrier may refuse calls from it, and texts go from the account’s own.'
              }
            />
            <Cell label="Time Zone" options={zoneOptions(row.TimeZone)} {...cell(at, 'TimeZone')} />
            {isEditing && (
              <RemoveRow
                name={`facility ${at + 1}`}
                disabled={rows.length === 1}
                onClick={() => remove(at)}
              />
            )}
          </Box>
        );
      })}
      <RowsFooter {...{ error, isEditing }} label="Add Facility" onAdd={() => add(blankFacility())} />
    </Section>
  );
}
