/** For the family's figures. The month is this device's, which may have begun before or after the UTC one. */
export function thisMonth(): { since: string } {
  const now = new Date();
  return { since: new Date(now.getFullYear(), now.getMonth()).toISOString() };
}
