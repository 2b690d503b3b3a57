export const locale = 'ja-JP';

export const sources = import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true });
