export const locale = 'es-ES';

export const sources = import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true });
