const NAMES = `
  AL Alabama, AK Alaska, AS American Samoa, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut,
  DE Delaware, DC District of Columbia, FL Florida, GA Georgia, GU Guam, HI Hawaii, ID Idaho, IL Illinois,
  IN Indiana, IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan,
  MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey,
  NM New Mexico, NY New York, NC North Carolina, ND North Dakota, MP Northern Mariana Islands, OH Ohio,
  OK Oklahoma, OR Oregon, PA Pennsylvania, PR Puerto Rico, RI Rhode Island, SC South Carolina, SD South Dakota,
  TN Tennessee, TX Texas, UT Utah, VT Vermont, VI Virgin Islands, VA Virginia, WA Washington, WV West Virginia,
  WI Wisconsin, WY Wyoming`;

const US_STATES = NAMES.trim()
  .split(/,\s+/)
  .map((entry) => ({ value: entry.slice(0, 2), label: entry.slice(3) }));

/** An import may have brought a province or another spelling, which stays a choice. */
export const stateOptions = (current: string) =>
  !current || US_STATES.some(({ value }) => value === current) ? US_STATES : [current, ...US_STATES];
