const resident = { UserType: 'Member', LandLineOptIn: true };
const relative = { UserType: 'Family', SMSOptIn: true, EmailOptIn: true };

/** What the partner knows of each community, in the form in which it sends it. */
export const PARTNER_ROSTER = {
  Profiles: [
    {
      ...resident,
      CaremergeUserId: 'r-1',
      FirstName: 'Odette',
      LastName: 'Marchand',
      RoomNumber: 'P1',
      LandLine: '4015550181',
    },
    {
      ...resident,
      CaremergeUserId: 'r-2',
      FirstName: 'Wendell',
      LastName: 'Pruitt',
      RoomNumber: 'P2',
      LandLine: '4015550182',
    },
    {
      ...relative,
      CaremergeUserId: 'f-1',
      FirstName: 'Luc',
      LastName: 'Marchand',
      MobilePhone: '4015550183',
      Email: 'luc.marchand@example.org',
      Relatives: [{ CaremergeUserId: 'r-1', Relationship: 'Son' }],
    },
  ],
  Categories: [{ CaremergeCategoryId: 9001, CategoryName: 'Therapies' }],
  Groups: [
    { CaremergeGroupId: 'g-1', Name: 'Music Therapy', CaremergeCategoryId: 9001, Members: ['r-1', 'r-2'] },
    { CaremergeGroupId: 'g-2', Name: 'Respite Stay', ServiceLevelId: 91, Members: ['r-2'] },
  ],
};
