const SETTLE_MS = 4000;

/** Starts keeping the whole box on the device, once the page is idle. Plain HTTP has no service workers. */
export function keepOffline(): () => void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return () => undefined;
  const register = () =>
    void navigator.serviceWorker.register('/games/service-worker.js').catch((error: unknown) => {
      console.warn('The games will need the network.', error);
    });
  const timer = setTimeout(
    () => ('requestIdleCallback' in window ? requestIdleCallback(register) : register()),
    SETTLE_MS,
  );
  return () => clearTimeout(timer);
}
