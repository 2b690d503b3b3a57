export default {
  locale: 'en-GB',
  sources: import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
};
