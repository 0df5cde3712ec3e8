export const EXAMPLE = `External ID,First Name,Last Name,Type,Room,Language,Mobile Phone,Land Line,Email,Birthday,Groups,Related To,Relationship,Text Opt In,Voice Opt In,Email Opt In
EX-1,Edith,Marsh,Senior,101,English,,(617) 555-0110,,1938-04-17,East Wing|Garden Club,,,No,Yes,No
EX-2,Alberto,Peña,Senior,102,Spanish,(617) 555-0111,(617) 555-0112,,1941-11-02,East Wing,,,Yes,Yes,No
EX-3,Lillian,Park,Senior,201,English,,(617) 555-0113,,1935-07-28,West Wing|Garden Club,,,No,Yes,No
EX-4,Claire,Marsh,Family,,English,(617) 555-0120,,claire.marsh@example.org,,,EX-1,Daughter,Yes,Yes,Yes
EX-5,Owen,Marsh,Family,,English,(617) 555-0121,,owen.marsh@example.org,,,EX-1,Son,Yes,No,Yes
EX-6,Sofía,Peña,Family,,English,(617) 555-0122,,sofia.pena@example.org,,,EX-2,Daughter,Yes,Yes,Yes
EX-7,Daniel,Park,Family,,English,(617) 555-0123,,daniel.park@example.org,,,EX-3,Grandson,Yes,Yes,Yes
EX-8,Tessa,Boyd,Staff,,English,(617) 555-0130,,tessa.boyd@example.com,,Day Shift,,,Yes,Yes,Yes
EX-9,Marcus,Hale,Staff,,English,(617) 555-0131,,marcus.hale@example.com,,Night Shift,,,Yes,Yes,Yes
`;

export const EXAMPLE_NAME = 'example-roster.csv';

/** The example's headings alone, with the account's custom fields. */
export const templateOf = (customFields: string[]) =>
  `${[EXAMPLE.split('\n')[0], ...customFields].join()}\r\n`;
