export const IS_MAC = navigator.userAgent.includes('Macintosh');
export const IS_WINDOWS = navigator.userAgent.includes('Windows');
export const IS_LINUX = !IS_MAC && !IS_WINDOWS;
