export default {
  locale: 'ja-JP',
  sources: import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
};
