import type { CallResult } from '@hearthline/shared-api';
import type { runReport } from '@hearthline/shared-api/reports';
import { type Column, DataTable, Text } from '@hearthline/shared-ui';

/** Each account's sums of a report's numbers. An account that sent nothing is there too. */
export function AccountTotals({ Results, Columns, Accounts, HasMore }: CallResult<typeof runReport>) {
  // Sums of only the first rows would mislead.
  if (HasMore || Results.length === 0) return null;

  const rowsOf = (account: string) => Results.filter(({ Account_Name }) => Account_Name === account);
  const figure = (id: string, header: string, of: (account: string) => number): Column<string> => ({
    id,
    header,
    align: 'end',
    cell: (account) => of(account).toLocaleString('en-US'),
  });
  const columns: Column<string>[] = [
    { id: 'account', header: 'Account', cell: (account) => account },
    figure('sends', 'Sends', (account) => rowsOf(account).length),
    ...Columns.filter(({ Type }) => Type === 'number').map(({ Key, Label }) =>
      figure(Key, Label, (account) => rowsOf(account).reduce((sum, row) => sum + Number(row[Key]), 0)),
    ),
  ];

  return (
    <DataTable
      label="Totals by account"
      columns={columns}
      rows={Accounts}
      rowKey={(account) => account}
      toolbar={
        <Text textStyle="sm" fontWeight="medium">
          Totals by account
        </Text>
      }
    />
  );
}
