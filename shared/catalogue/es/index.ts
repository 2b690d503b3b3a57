export default {
  locale: 'es-ES',
  sources: import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
};
