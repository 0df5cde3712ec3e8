export interface RowSelection<Row> {
  /** The `rowKey` of each selected row, as text. It may hold rows of other pages. */
  keys: ReadonlySet<string>;
  onChange: (keys: Set<string>) => void;
  /** For "Select …". */
  nameOf: (row: Row) => string;
}

interface RowCheckboxProps {
  label: string;
  keys: (string | number)[];
  selection: Omit<RowSelection<never>, 'nameOf'>;
}

const FRAME = { display: 'grid', placeItems: 'center', width: 24, height: 24, cursor: 'pointer' };
const BOX = { width: 16, height: 16, cursor: 'inherit', accentColor: 'var(--chakra-colors-brand-solid)' };

/** Selects or lets go of some rows. It is the browser's own, since a hundred of Chakra's are slow. */
export function RowCheckbox({ label, keys, selection }: RowCheckboxProps) {
  const own = keys.map(String);
  const count = own.filter((key) => selection.keys.has(key)).length;
  const isChecked = count > 0 && count === own.length;
  const toggle = () =>
    selection.onChange(
      new Set(
        isChecked ? [...selection.keys].filter((key) => !own.includes(key)) : [...selection.keys, ...own],
      ),
    );
  return (
    <label style={FRAME}>
      <input
        ref={(input) => {
          if (input) input.indeterminate = count > 0 && !isChecked;
        }}
        type="checkbox"
        aria-label={label}
        style={BOX}
        checked={isChecked}
        onChange={toggle}
      />
    </label>
  );
}
