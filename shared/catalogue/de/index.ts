export const locale = 'de-DE';

export const sources = import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true });
