export default {
  locale: 'de-DE',
  sources: import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
};
