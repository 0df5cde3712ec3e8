import { hasPermission, type Rights } from '@hearthline/shared-api';
import {
  ACTIONS,
  PERMISSION_ROWS,
  readThatComesWith,
  SPECIAL_PERMISSIONS,
} from '@hearthline/shared-api/administration';
import {
  chakra,
  Checkbox,
  Fieldset,
  SimpleGrid,
  type SystemStyleObject,
  VisuallyHidden,
} from '@hearthline/shared-ui';
import { Detail } from '../../lists/cells';

const gridStyle: SystemStyleObject = {
  w: 'full',
  textStyle: 'sm',
  '& thead th': { pb: '2', textStyle: 'xs', fontWeight: 'semibold', color: 'fg.muted', textAlign: 'center' },
  '& thead th:not(:first-of-type)': { w: { base: '3rem', md: '5.5rem' } },
  '& tr > th:first-of-type': { textAlign: 'start' },
  '& tbody tr': { borderTopWidth: '1px', _hover: { bg: 'bg.subtle' } },
  '& tbody th': { py: '2', pe: '2', fontWeight: 'medium' },
  '& td': { textAlign: 'center' },
  '& td label': { gap: '0', p: '2.5', verticalAlign: 'middle', position: 'relative' },
};

interface PermissionGridProps {
  rights: Rights;
  mayChange: (permission: string) => boolean;
  onToggle: (permission: string, isOn: boolean) => void;
}

export function PermissionGrid({ rights, mayChange, onToggle }: PermissionGridProps) {
  function tick(permission: string) {
    const comesWithRole = hasPermission({ roles: rights.roles, permissions: [] }, permission);
    const checked = hasPermission(rights, permission);
    const isNeeded = checked && rights.permissions.some((other) => readThatComesWith(other) === permission);
    const read = readThatComesWith(permission);
    return {
      checked,
      disabled: comesWithRole || isNeeded || !mayChange(permission),
      onChange(isOn: boolean) {
        onToggle(permission, isOn);
        if (isOn && read) onToggle(read, true);
      },
    };
  }
  return (
    <>
      <chakra.table aria-label="Permissions" css={gridStyle}>
        <thead>
          <tr>
            {['Resource', ...ACTIONS].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PERMISSION_ROWS.map(({ resource, label, description }) => (
            <tr key={resource}>
              <th scope="row">
                {label}
                <Detail>{description}</Detail>
              </th>
              {ACTIONS.map((action) => (
                <td key={action}>
                  <Checkbox {...tick(`${resource}:${action}`)}>
                    <VisuallyHidden>{`${label}: ${action}`}</VisuallyHidden>
                  </Checkbox>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </chakra.table>
      <Fieldset.Root mt="5">
        <Fieldset.Legend>Reports and releases</Fieldset.Legend>
        <SimpleGrid columns={{ md: 2 }} gap="2.5" mt="3">
          {SPECIAL_PERMISSIONS.map(({ permission, label }) => (
            <Checkbox key={permission} {...tick(permission)}>
              {label}
            </Checkbox>
          ))}
        </SimpleGrid>
      </Fieldset.Root>
    </>
  );
}
