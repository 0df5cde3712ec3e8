export const USER_TYPES = ['Member', 'Family', 'Staff'] as const;
export type UserType = (typeof USER_TYPES)[number];

/** An account may rename these through `UserTypeMappings`. */
export const DEFAULT_USER_TYPE_LABELS: Record<UserType, string> = {
  Member: 'Senior',
  Family: 'Family',
  Staff: 'Staff',
};
