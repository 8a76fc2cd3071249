/** The family's figures. The month is this device's, which may have begun before or after the UTC one. */
export function statsPath(): string {
  const now = new Date();
  return `/stats?since=${new Date(now.getFullYear(), now.getMonth()).toISOString()}`;
}
