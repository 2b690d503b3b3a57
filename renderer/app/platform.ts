export const IS_MAC = navigator.userAgent.includes('Macintosh');
export const IS_WINDOWS = navigator.userAgent.includes('Windows');
