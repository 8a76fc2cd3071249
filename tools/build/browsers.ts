/** TVs keep the browser that they were sold with. */
export const OLDEST_BROWSERS = ['chrome94', 'safari15.4', 'firefox98'];
